package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public final class StringJoiner {
  private final String between;
  private final String head;
  private final String tail;

  /** Null until something is added. */
  private String joined;

  private String ifEmpty;

  public StringJoiner(CharSequence between) { this(between, "", ""); }

  public StringJoiner(CharSequence between, CharSequence head, CharSequence tail) {
    this.between = textOf(between);
    this.head = textOf(head);
    this.tail = textOf(tail);
  }

  private static String textOf(CharSequence text) {
    if (!Values.isText(text)) Model.open("joining the program's own CharSequence");
    return text.toString();
  }

  public StringJoiner add(CharSequence element) {
    String text = element == null ? "null" : textOf(element);
    joined = joined == null ? text : Model.concat(Model.concat(joined, between), text);
    return this;
  }

  public StringJoiner merge(StringJoiner other) { return other.joined == null ? this : add(other.joined); }

  public StringJoiner setEmptyValue(CharSequence text) {
    ifEmpty = textOf(text);
    return this;
  }

  public int length() { return toString().length(); }

  public String toString() {
    if (joined == null && ifEmpty != null) return Model.concat(ifEmpty, "");
    // Before JDK 15 or so, a length that overflows is not noticed as such.
    long length = (long) head.length() + tail.length() + (joined == null ? 0 : joined.length());
    if (length > Integer.MAX_VALUE && Model.jdkAtMost(16)) throw Fail.negativeSize();
    return Model.concat(Model.concat(head, joined == null ? "" : joined), tail);
  }
}
