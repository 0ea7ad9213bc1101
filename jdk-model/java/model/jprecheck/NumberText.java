package model.jprecheck;

/** As {@link TimeText}, for {@code DecimalFormat}. {@code specialize/numerals.rs} answers for constants. */
public final class NumberText {
  // What a pattern sets.
  public static final int FEWEST_INTEGER_DIGITS = 0;
  public static final int FEWEST_FRACTION_DIGITS = 1;
  public static final int MOST_FRACTION_DIGITS = 2;
  public static final int GROUP_SIZE = 3;

  private NumberText() {}

  /** {@code TimeText.ABSENT} for a valid pattern whose settings are not known. */
  public static long setting(String pattern, int which) { return TimeText.UNKNOWN; }

  /** Null if it is not known. It rounds half to even, and a group size of 0 means no groups. */
  public static String print(
      String pattern, int style, int fewestIntegers, int fewestFractions, int mostFractions, int group, double value) {
    return null;
  }

  /** The number at the start of the text as {@code Double.parseDouble} takes it, empty for none, or null. */
  public static String read(String pattern, int style, boolean hasGroups, String text) { return null; }
}
