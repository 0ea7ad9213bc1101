package model.jprecheck;

/** Names of zones, locales and currencies. {@code specialize/time/names.rs} answers for constants. */
public final class Names {
  // What is known of a name.
  public static final int UNKNOWN = 0;
  public static final int MALFORMED = 1;
  public static final int MISSING = 2;
  /** Some JDKs may have it. */
  public static final int DOUBTFUL = 3;
  public static final int PRESENT = 4;
  /** A region whose offset is always zero. */
  public static final int UNIVERSAL = 5;
  public static final int OFFSET = 6;
  /** An offset after {@code GMT} or {@code UTC}. */
  public static final int PREFIXED_OFFSET = 7;

  private Names() {}

  public static int zone(String id) { return UNKNOWN; }

  public static int currency(String code) { return UNKNOWN; }

  /** False also if it is not known. */
  public static boolean isAscii(String text) { return false; }

  public static native void throwMissingResource();

  /** The language or country as a {@code Locale} keeps it, or null if that is not known. */
  public static String normalized(String name, boolean isCountry) { return null; }

  /** That part of a language tag which has no other parts, or else null. */
  public static String partOfTag(String tag, boolean isCountry) { return null; }
}
