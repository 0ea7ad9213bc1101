package model.java.util.regex;

import java.util.ArrayList;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import model.jprecheck.Any;
import model.jprecheck.Facts;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Regex;
import model.jprecheck.Text;

/**
 * It keeps the arguments of the last search, and asks again for each group. Where they are not all known, a group is
 * any text that its part of the pattern allows.
 */
public final class Matcher implements MatchResult {
  /** A stale matcher may have any match or none, or one whose groups are all cleared. JDKs differ there. */
  private static final int NONE = 0, MATCHED = 1, STALE = 2;

  private Pattern pattern;

  /** Null for a string. A JDK reads a builder as it is now. */
  private CharSequence builder;

  private String subject;
  private int low;
  private int high;
  private boolean isTransparent;
  private boolean isAnchoring = true;

  private int state;
  private int start;
  private int end;
  private int mode;

  /** Where the last search began, and where the next will. Each is -1 if it is not known. */
  private int origin;
  private int resume;

  /** Names the match, so that each call gets the same groups. */
  private long token;

  private int appended;

  /** While the JDK works through the matches, it notices a change in ways that are not modelled. */
  private boolean isLent;

  Matcher(Pattern pattern, CharSequence input) {
    this.pattern = pattern;
    read(input);
  }

  private void read(CharSequence input) {
    subject = Text.plain(input);
    builder = input instanceof String ? null : input;
    high = subject.length();
  }

  private void requireUnchanged() {
    if (builder != null && !subject.equals(builder.toString())) Model.open("the subject of a Matcher has changed");
  }

  private void change() {
    if (isLent) Model.open("a Matcher is changed while the JDK goes through its matches");
  }

  public Pattern pattern() { return pattern; }
  public int groupCount() { return Regex.groupCount(pattern.regex); }
  public int regionStart() { return low; }
  public int regionEnd() { return high; }
  public boolean hasTransparentBounds() { return isTransparent; }
  public boolean hasAnchoringBounds() { return isAnchoring; }
  public boolean hitEnd() { return Model.anyBoolean(); }
  public boolean requireEnd() { return Model.anyBoolean(); }
  public boolean hasMatch() { return state == STALE ? Model.anyBoolean() : state == MATCHED; }
  public static String quoteReplacement(String text) { return Regex.quoteReplacement(text); }

  public String toString() {
    requireUnchanged();
    return Any.nonEmptyString();
  }

  public Matcher reset() {
    change();
    if (builder != null) subject = builder.toString();
    state = NONE;
    low = resume = appended = 0;
    high = subject.length();
    return this;
  }

  public Matcher reset(CharSequence input) {
    change();
    if (input == null) Model.open("a Matcher is left without a subject");
    read(input);
    return reset();
  }

  public Matcher region(int from, int to) {
    int length = builder == null ? subject.length() : builder.length();
    if (from < 0 || from > to || to > length) throw Fail.index();
    reset();
    low = resume = from;
    high = to;
    return this;
  }

  public Matcher usePattern(Pattern other) {
    if (other == null) throw Fail.argument();
    change();
    pattern = other;
    if (state == MATCHED) state = STALE;
    return this;
  }

  //# for $Name: Transparent, Anchoring
  public Matcher use$NameBounds(boolean isWanted) {
    change();
    is$Name = isWanted;
    origin = -1;
    return this;
  }
  //# end

  public boolean matches() { return search(Regex.WHOLE, low, true); }
  public boolean lookingAt() { return search(Regex.PREFIX, low, true); }

  public boolean find(int from) {
    if (from < 0 || from > (builder == null ? subject.length() : builder.length())) throw Fail.index();
    reset();
    return search(Regex.ANYWHERE, from, true);
  }

  public boolean find() {
    if (resume >= 0 && resume <= high) return search(Regex.ANYWHERE, resume, true);
    if (resume < 0 && Model.anyBoolean()) return search(Regex.ANYWHERE, low, false);
    change();
    if (state == MATCHED) state = STALE;
    return false;
  }

  /** Unless the start is exact, the search begins somewhere from there on. */
  private boolean search(int wanted, int from, boolean isExact) {
    change();
    requireUnchanged();
    String regex = pattern.regex;
    // An attempt that fails may move the place from which find goes on.
    state = STALE;
    resume = -1;
    if (!pattern.isSound) Regex.mayFail();
    state = NONE;
    boolean isWhole = low == 0 && high == subject.length();
    mode = wanted;
    origin = isExact && (isWhole || isAnchoring && !isTransparent) ? from : -1;
    int first = bound(0);
    int last;
    if (first != Regex.UNKNOWN) {
      if (first < 0) return false;
      last = bound(1);
    } else {
      if (!(isWhole && origin == 0 ? Facts.matches(subject, regex, wanted) : Model.anyBoolean())) return false;
      first = wanted == Regex.ANYWHERE ? Any.between(from, high) : from;
      last = wanted == Regex.WHOLE ? high : Any.between(first, high);
      if (first > last - Regex.shortest(regex, 0)) Model.halt();
    }
    state = MATCHED;
    token = Model.anyLong();
    start = first;
    end = last;
    resume = last > first ? last : last + 1;
    if (resume < 0) Model.halt();
    return true;
  }

  private int bound(int slot) {
    return origin < 0 ? Regex.UNKNOWN : Regex.bound(subject, pattern.regex, mode, origin, low, high, slot);
  }

  private void requireMatch() {
    if (state == NONE || state == STALE && Model.anyBoolean()) throw Fail.state();
  }

  private void requireGroup(int group) {
    requireMatch();
    if (group != 0 && (group < 0 || group > groupCount())) throw Fail.index();
  }

  private int numberOf(String name) {
    if (name == null && (state == MATCHED || Model.anyBoolean())) throw Fail.nullPointer();
    requireMatch();
    return groupNamed(name);
  }

  int groupNamed(String name) {
    Fail.ifNull(name);
    int group = Regex.groupNamed(pattern.regex, name);
    if (group < 0) throw Fail.argument();
    return group;
  }

  //# for $type $name: int start, int end, String group
  public $type $name() { return $name(0); }
  public $type $name(String name) { return $nameOf(numberOf(name)); }

  public $type $name(int group) {
    requireGroup(group);
    return $nameOf(group);
  }
  //# end

  private int startOf(int group) { return group == 0 && state == MATCHED ? start : boundOf(group, 0); }
  private int endOf(int group) { return group == 0 && state == MATCHED ? end : boundOf(group, 1); }

  private int boundOf(int group, int side) {
    if (state == STALE) return Any.between(-1, subject.length());
    int exact = bound(2 * group + side);
    if (exact != Regex.UNKNOWN) return exact;
    String text = captured(group);
    if (text == null) return -1;
    // A group in a lookaround may lie outside the match. The text before it stands for its start.
    int room = subject.length() - text.length();
    String before = Facts.sameAsBefore(token, Integer.MIN_VALUE + group, Model.anyString(Any.between(0, room)));
    int at = before.length() + (side == 0 ? 0 : text.length());
    if (at < 0 || at > subject.length()) Model.halt();
    return at;
  }

  private String groupOf(int group) {
    requireUnchanged();
    if (state == STALE) return Model.anyBoolean() ? null : Model.anyString(Any.between(0, subject.length()));
    if (group == 0) return whole();
    int from = bound(2 * group);
    if (from == Regex.UNKNOWN) return captured(group);
    return from < 0 ? null : Model.substring(subject, from, bound(2 * group + 1));
  }

  private String whole() {
    String text = Model.substring(subject, start, end);
    if (text.length() > Regex.longest(pattern.regex, 0)) Model.halt();
    Facts.capture(text, pattern.regex, 0);
    return Facts.sameAsBefore(token, 0, text);
  }

  private String captured(int group) {
    String regex = pattern.regex;
    int leader = Regex.leader(regex, group);
    if (leader != 0 && !(leader > 0 ? Regex.isSet(token, leader) : Regex.isSet(token, group))) {
      Regex.requireRival(regex, group, token);
      return null;
    }
    int length = Any.between(Regex.shortest(regex, group), Regex.longest(regex, group));
    if (length > subject.length()) Model.halt();
    String text = Model.anyString(length);
    Facts.capture(text, regex, group);
    return Facts.sameAsBefore(token, group, text);
  }

  public MatchResult toMatchResult() {
    requireUnchanged();
    // Newer JDKs copy the text of the groups, and fail if those have been cleared.
    if (state == STALE && Model.jdkAtLeast(18) && Model.anyBoolean()) throw Fail.stringIndex();
    Matcher copy = (Matcher) Model.shallowCopy(this);
    copy.builder = null;
    copy.isLent = false;
    if (!Model.jdkAtMost(8)) return new MatchSnapshot(copy);
    // JDK 8 returns a Matcher, which has lost its region.
    copy.isLent = true;
    return copy;
  }

  public Stream<MatchResult> results() {
    if (builder != null || !pattern.isSound) Model.open("a stream reads this subject or pattern only later");
    ArrayList<MatchResult> all = new ArrayList<>();
    while (find()) all.add(toMatchResult());
    state = STALE;
    isLent = true;
    // A filter makes a stream forget its size, so that count runs the callbacks.
    return all.stream().filter(result -> true);
  }

  /** The text since the last replacement, and then this one. */
  private String nextPart(String replacement, boolean hasTarget) {
    change();
    requireUnchanged();
    requireMatch();
    if (!hasTarget && Model.anyBoolean()) throw Fail.nullPointer();
    boolean overlaps = state == STALE || appended > start;
    if (overlaps && hasTarget && Model.anyBoolean()) throw Fail.index();
    Fail.ifNull(replacement);
    Regex.checkReplacement(pattern.regex, replacement);
    if (!hasTarget) throw Fail.nullPointer();
    if (state == STALE) {
      appended = Any.between(0, subject.length());
      return Any.string();
    }
    if (overlaps) throw Fail.index();
    String part = origin < 0 ? null : Regex.expansion(subject, pattern.regex, mode, origin, low, high, replacement);
    String text = Model.concat(Model.substring(subject, appended, start), part == null ? Any.string() : part);
    appended = end;
    return text;
  }

  //# for $Builder: StringBuffer, StringBuilder
  public Matcher appendReplacement($Builder target, String replacement) {
    if (target != null && target == builder) Model.open("a Matcher appends to its own subject");
    String part = nextPart(replacement, target != null);
    target.append(part);
    return this;
  }

  public $Builder appendTail($Builder target) {
    change();
    requireUnchanged();
    return target.append(Model.substring(subject, appended, subject.length()));
  }
  //# end

  //# for $name $isAll: replaceAll true, replaceFirst false
  public String $name(String replacement) { return replace(replacement, $isAll); }
  public String $name(Function<MatchResult, String> replacer) { return replace(replacer, $isAll); }
  //# end

  private String replace(String replacement, boolean isAll) {
    if (!isAll) Fail.ifNull(replacement);
    reset();
    state = STALE;
    resume = -1;
    appended = Any.between(0, high);
    if (!pattern.isSound) Regex.mayFail();
    return Regex.replace(subject, pattern.regex, replacement, isAll);
  }

  private String replace(Function<MatchResult, String> replacer, boolean isAll) {
    Fail.ifNull(replacer);
    reset();
    String text = "";
    while (find()) {
      String replacement;
      isLent = true;
      try {
        replacement = replacer.apply(this);
      } finally {
        isLent = false;
      }
      text = Model.concat(text, nextPart(replacement, true));
      if (!isAll) break;
    }
    return Model.concat(text, Model.substring(subject, appended, subject.length()));
  }
}
