package model.jprecheck;

/** Whether a text, which is not null, spells a number of any size. Constants make these exact. */
public final class Numerals {
  private Numerals() {}

  /** A sign at most, and then digits. The radix is from 2 to 36. */
  public static boolean isInteger(String text, int radix) {
    return !text.isEmpty() && (Facts.isInteger(text, radix) || Model.anyBoolean());
  }

  /** What {@code new BigDecimal} accepts. */
  public static boolean isDecimal(String text) {
    if (Facts.isKnown(text, "[+-]?(\\d+\\.?\\d*|\\.\\d+)") || Facts.isInteger(text, 10)) return true;
    return !text.isEmpty() && Model.anyBoolean();
  }

  /** Whether it has an {@code e} or an {@code E}. */
  public static boolean hasExponent(String text) {
    return !Facts.isInteger(text, 10) && (text.indexOf('e') >= 0 || text.indexOf('E') >= 0);
  }

  /** ASCII hexadecimal digits only, or nothing. */
  public static boolean isHexadecimal(String text) {
    return text.isEmpty() || Facts.isKnown(text, "\\p{XDigit}*") || Model.anyBoolean();
  }
}
