package model.jprecheck;

import java.util.regex.PatternSyntaxException;

/**
 * What holds of any regular expression. A regex here has its flags in front, as in "(?i)". The analyzer has a rule for
 * most of these methods, which answers in their place for a constant regex.
 */
public final class Regex {
  private Regex() {}

  /** Where a match must lie. */
  public static final int WHOLE = 0, PREFIX = 1, ANYWHERE = 2;

  public static final int UNKNOWN = -2;

  private static final String QUOTE = "\\\\Q([^\\\\]|\\\\+[^\\\\E])*\\\\+E";

  /** Literal text, quotations, and the commonest glue between them. */
  private static final String SIMPLE =
      "(\\(\\?[dimsu]\\))*([^\\\\\\[(){*+?]|\\\\[\\W_bsdw]|(\\.|\\\\[sdw])[*+?]|" + QUOTE + ")*";

  /** A replacement that names no group. */
  private static final String PLAIN = "([^\\\\$]|\\\\.)*";

  /** Tells whether matching is sure not to throw. */
  public static boolean validate(String regex) {
    Fail.ifNull(regex);
    if (Facts.isKnown(regex, SIMPLE)) return true;
    if (Model.anyBoolean()) throwSyntaxError();
    mayFail();
    return false;
  }

  /** Some JDKs index past the end of an odd pattern or of its subject, or dereference null. */
  public static void mayFail() {
    if (Model.anyBoolean()) throw Fail.stringIndex();
    if (Model.anyBoolean()) throw Fail.arrayIndex();
    if (Model.anyBoolean()) throw Fail.nullPointer();
  }

  /** Throws a {@link PatternSyntaxException}. */
  private static native void throwSyntaxError();

  /** With its flags, for a pattern that other models match with. It gives up if that may throw. */
  public static native String regexOf(java.util.regex.Pattern pattern);

  public static String quote(String text) {
    int length = text.length();
    if (length > Integer.MAX_VALUE / 2 && Model.jdkAtMost(16) && Model.anyBoolean()) throw Fail.negativeSize();
    String quoted = Model.anyString(Any.between(length, Integer.MAX_VALUE));
    Facts.shape(quoted, QUOTE + "(\\\\\\\\E" + QUOTE + ")*");
    return quoted;
  }

  public static String quoteReplacement(String text) {
    String quoted = Model.anyString(Any.between(text.length(), Integer.MAX_VALUE));
    Facts.shape(quoted, "([^\\\\$]|\\\\[\\\\$])*");
    return quoted;
  }

  public static int groupCount(String regex) { return Any.between(0, regex.length()); }

  /** Its number, or -1. */
  public static int groupNamed(String regex, String name) {
    return Model.anyBoolean() ? -1 : Any.between(1, Integer.MAX_VALUE);
  }

  public static int shortest(String regex, int group) { return 0; }
  public static int longest(String regex, int group) { return Integer.MAX_VALUE; }

  /** A group that is null exactly if this one is; 0 if it never is, and -1 if that is not known. */
  public static int leader(String regex, int group) { return group == 0 ? 0 : -1; }

  /** The group is null in the match with this token, so another branch of its choice has matched. */
  public static void requireRival(String regex, int group, long token) {}

  public static boolean isSet(long token, int leader) {
    return Facts.sameAsBefore(token, -leader, Model.anyBoolean() ? "" : null) != null;
  }

  /** Whether every text is known to have a match. */
  private static boolean isFoundInAll(String regex) { return false; }

  /** The only text that it matches, which is not empty; or null. */
  public static String literal(String regex) { return null; }

  /** In the first match within a region: the start of group slot / 2, or its end for an odd slot; or -1. */
  public static int bound(String subject, String regex, int mode, int from, int low, int high, int slot) {
    return UNKNOWN;
  }

  /** What the replacement comes to in that match, or null. */
  public static String expansion(
      String subject, String regex, int mode, int from, int low, int high, String replacement) {
    return null;
  }

  /** The result of replaceAll or replaceFirst, or null. */
  private static String replaced(String subject, String regex, String replacement, boolean isAll) { return null; }

  /** The result of split or splitWithDelimiters, or null. */
  public static String[] exactSplit(String subject, String regex, int limit, boolean withDelimiters) { return null; }

  public static void checkReplacement(String regex, String replacement) {
    if (replacement.isEmpty() || Facts.isKnown(replacement, PLAIN) || Model.anyBoolean()) return;
    throw Model.anyBoolean() ? Fail.argument() : Fail.index();
  }

  public static boolean matches(String subject, String regex) {
    validate(regex);
    int start = bound(subject, regex, WHOLE, 0, 0, subject.length(), 0);
    return start == UNKNOWN ? Facts.matches(subject, regex, WHOLE) : start == 0;
  }

  /** For a valid regex. */
  public static String replace(String subject, String regex, String replacement, boolean isAll) {
    if (!isAll) Fail.ifNull(replacement);
    String exact = replaced(subject, regex, replacement, isAll);
    if (exact != null) return exact;
    // The replacement is only read at a match.
    if (replacement == null) {
      if (Model.anyBoolean()) throw Fail.nullPointer();
      return subject;
    }
    try {
      checkReplacement(regex, replacement);
    } catch (IllegalArgumentException | IndexOutOfBoundsException refused) {
      if (Model.anyBoolean()) throw refused;
      return subject;
    }
    if (!Facts.isKnown(replacement, "[^$]*")) return Any.string();
    boolean mayGrow = replacement.length() > shortest(regex, 0);
    String result = Model.anyString(Any.between(0, mayGrow ? Integer.MAX_VALUE : subject.length()));
    // Of the first match, nothing is sure to be gone afterwards.
    Facts.replaced(result, subject, isAll ? regex : "", replacement);
    if (isFoundInAll(regex) && Facts.isKnown(replacement, "[^\\\\]*") && !result.contains(replacement)) Model.halt();
    return result;
  }

  /** For a valid regex. */
  public static String[] split(String subject, String regex, int limit) {
    int length = subject.length();
    // With a limit, the number of pieces tells whether the separator occurs.
    String separator = limit == 0 ? null : literal(regex);
    if (separator != null && !subject.contains(separator) || length == 0 || limit == 1) {
      // An array that is filled has no trace of null, which a join with longer ones would keep.
      String[] whole = new String[1];
      Model.fill(whole, 0, 1, subject);
      return whole;
    }
    int count = Any.between(limit == 0 ? 0 : separator == null ? 1 : 2, limit > 0 ? limit : Integer.MAX_VALUE);
    // A match may start at each place, the end included.
    if (count - 2 > length) Model.halt();
    Facts.pieceCount(subject, regex, limit, count);
    if (count == 0) return new String[0];
    String[] pieces = new String[count];
    // Filling first shows at once that no element is null.
    Model.fill(pieces, 0, count, piece(subject, regex, limit, -1));
    for (int i = 0; i < count; i++) Model.set(pieces, i, piece(subject, regex, limit, i));
    return pieces;
  }

  private static String piece(String subject, String regex, int limit, int index) {
    String piece = Model.anyString(Any.between(0, subject.length()));
    Facts.piece(piece, subject, regex, limit, index);
    return piece;
  }

  /** At least so many parts of the subject. */
  public static String[] parts(String subject, int least) {
    String[] parts = new String[Any.between(least, Integer.MAX_VALUE)];
    Model.fill(parts, 0, parts.length, Model.anyString(Any.between(0, subject.length())));
    for (int i = 1; i < parts.length; i++) Model.set(parts, i, Model.anyString(Any.between(0, subject.length())));
    return parts;
  }
}
