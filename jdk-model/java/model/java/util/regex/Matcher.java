package model.java.util.regex;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Regex;

/** Where a group other than the whole match lies is left open. */
public final class Matcher {
  private final String regex;
  private final String subject;
  private boolean matched;
  private boolean spent;
  private int start;
  private int end;

  /** Where the next search begins; -1 past the end, and -2 after a failure, where JDKs differ. */
  private int resume;

  Matcher(String regex, String subject) {
    this.regex = regex;
    this.subject = subject;
  }

  public boolean matches() { return record(subject.matches(regex) ? 0 : -1, subject.length()); }
  public int groupCount() { return Regex.groupCount(regex); }
  public String group() { return Model.substring(subject, start(), end); }

  //# for $name: replaceAll, replaceFirst
  public String $name(String replacement) {
    spent = true;
    return subject.$name(regex, replacement);
  }
  //# end

  public Matcher reset() {
    matched = false;
    spent = false;
    resume = 0;
    return this;
  }

  public boolean find() {
    settle();
    if (resume == -1) {
      // JDKs differ in whether the last match still counts.
      matched = matched && Model.anyBoolean();
      spent = matched;
      return false;
    }
    int from = resume >= 0 ? resume : Any.between(0, subject.length());
    if (resume < 0 && Model.anyBoolean()) return false;
    int found = Regex.findStart(regex, subject, from);
    return record(found, found < 0 ? 0 : Regex.findEnd(regex, subject, from));
  }

  private boolean record(int from, int to) {
    settle();
    matched = from >= 0;
    if (!matched) {
      resume = -2;
      return false;
    }
    if (to < from || to > subject.length()) Model.halt();
    start = from;
    end = to;
    resume = to > from ? to : to < subject.length() ? to + 1 : -1;
    return true;
  }

  /** After a replacement, or a search past the end, any match or none may be the current one. */
  private void settle() {
    if (!spent) return;
    spent = false;
    matched = Model.anyBoolean();
    start = Any.between(0, subject.length());
    end = Any.between(start, subject.length());
    resume = -2;
  }

  public int start() {
    settle();
    if (!matched) throw Fail.state();
    return start;
  }

  public int end() {
    start();
    return end;
  }

  public String group(int index) {
    start();
    if (index == 0) return group();
    if (index < 0 || index > groupCount()) throw Fail.index();
    return Model.anyBoolean() ? null : Model.anyString(Any.between(0, subject.length()));
  }
}
