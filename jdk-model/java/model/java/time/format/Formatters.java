package model.java.time.format;

/** Makes formatters without initializing the constants of their class. */
public final class Formatters {
  /** In a set of fields: a year of other than four digits may not be printable. */
  static final long FOUR_DIGITS = 1L << 31;
  /** In a set of fields: the pattern of the locale may need a zone. */
  static final long MAYBE_ZONE = 1L << 32;

  private Formatters() {}

  public static java.time.format.DateTimeFormatter iso(String pattern, long needs) {
    return (java.time.format.DateTimeFormatter) (Object) DateTimeFormatter.iso(pattern, needs);
  }
}
