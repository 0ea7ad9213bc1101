package model.jprecheck;

import java.util.regex.PatternSyntaxException;

/** Regular expressions that are not known. A constant pattern or subject makes these more exact. */
public final class Regex {
  private Regex() {}

  public static void validate(String regex) {
    Fail.ifNull(regex);
    if (Model.anyBoolean()) throwSyntaxError();
    // Some JDKs index past the end of an ill-formed pattern, or dereference null when they match.
    if (Model.anyBoolean()) throw Fail.stringIndex();
    if (Model.anyBoolean()) throw Fail.arrayIndex();
    if (Model.anyBoolean()) throw Fail.nullPointer();
  }

  /** Throws a {@link PatternSyntaxException}. */
  private static native void throwSyntaxError();

  public static int groupCount(String regex) { return Any.between(0, regex.length()); }

  /** Where the first match from {@code from} on starts, or -1. */
  public static int findStart(String regex, String subject, int from) {
    return Model.anyBoolean() ? -1 : Any.between(from, subject.length());
  }

  public static int findEnd(String regex, String subject, int from) {
    return Model.anyBoolean() ? -1 : Any.between(from, subject.length());
  }

  /** What {@code split} returns for a valid pattern. */
  public static String[] pieces(String subject, int limit) {
    int length = subject.length();
    if (length == 0 || limit == 1) return new String[] {subject};
    int count = Any.between(limit == 0 ? 0 : 1, limit > 0 ? limit : Integer.MAX_VALUE);
    // A match may start at each place, the end included.
    if (count - 2 > length) Model.halt();
    String[] pieces = new String[count];
    // Filling first shows at once that no element is null.
    Model.fill(pieces, 0, count, Model.anyString(Any.between(0, length)));
    for (int i = 1; i < count; i++) Model.set(pieces, i, Model.anyString(Any.between(0, length)));
    return pieces;
  }

  /** The result of a replacement that may be ill-formed or name a missing group. */
  public static String replaced(String replacement) {
    if (Model.anyBoolean()) {
      Fail.ifNull(replacement);
      throw Model.anyBoolean() ? Fail.argument() : Fail.index();
    }
    return Any.string();
  }
}
