package model.jprecheck;

/**
 * Patterns and texts of dates and times. {@code specialize/time} answers for constant arguments; the
 * bodies here say that nothing is known. A style is one of {@code Conventions}, a field one of {@code Fields}.
 */
public final class TimeText {
  public static final long UNKNOWN = Long.MIN_VALUE;
  public static final long INVALID = Long.MIN_VALUE + 1;
  /** The text is well-formed, and lacks this field. */
  public static final long ABSENT = Long.MIN_VALUE + 2;

  private TimeText() {}

  /** The fields that a pattern of {@code DateTimeFormatter} cannot be printed without. */
  public static long needs(String pattern) { return UNKNOWN; }

  /** Zero for a valid pattern of {@code SimpleDateFormat}. */
  public static long checkLegacy(String pattern) { return UNKNOWN; }

  /** A length that each printed text has at least. */
  public static int shortest(String pattern, boolean isLegacy, int style) { return 0; }

  /** Null if it is not known. The weekday is 0 for Monday. */
  public static String print(
      String pattern, boolean isLegacy, int style, long fields,
      int year, int month, int day, int dayOfYear, int weekday, long nanoOfDay, int offset) {
    return null;
  }

  /** The field as it stands in the text, which may be out of its range. */
  public static long read(String pattern, boolean isLegacy, int style, String text, int field) { return UNKNOWN; }

  /** The number before one of the letters {@code YMWD}, or {@code DHMS} for a duration. */
  public static long readAmount(String text, boolean isDuration, char letter) { return UNKNOWN; }

  /** The seconds of an ID of {@code ZoneOffset}. */
  public static long readOffset(String id) { return UNKNOWN; }
}
