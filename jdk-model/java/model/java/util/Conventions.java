package model.java.util;

import model.java.time.Arithmetic;
import model.jprecheck.Any;

/** How much is known of the way in which a locale writes dates and numbers. Each style tells more than the last. */
public final class Conventions {
  /** It may have other digits, and the Buddhist or the Japanese calendar. */
  public static final int UNKNOWN = 0;
  public static final int GREGORIAN = 1;
  /** ASCII digits, with a decimal comma. */
  public static final int GERMAN = 2;
  /** ASCII digits, with a decimal point. */
  public static final int ROOT = 3;
  /** The names of months and days are the American ones too. */
  public static final int ENGLISH = 4;

  private Conventions() {}

  /** Each model that uses the data of a locale asks here, so this is where providers may be consulted. */
  public static int of(Object locale) { return ((Locale) locale).style; }

  /** A name from the data of the locale. */
  public static String name(Object locale) {
    of(locale);
    return Any.string();
  }

  public static java.util.Locale anyLocale() { return (java.util.Locale) (Object) Locale.any(); }

  /** What {@code getAvailableLocales} gives. */
  public static java.util.Locale[] allLocales() {
    of(Locale.ROOT);
    java.util.Locale[] all = new java.util.Locale[Arithmetic.any(1, 1 << 16)];
    for (int i = 0; i < all.length; i++) all[i] = anyLocale();
    return all;
  }
}
