package model.java.util;

import model.jprecheck.WallClock;

/**
 * The default locale and time zone. For a proof they are new unknown ones at each call, even after the
 * program has set them. Only the search fills these fields, through {@code Given}.
 */
public final class Defaults {
  public static java.util.Locale givenLocale;
  public static java.util.TimeZone givenZone;
  /** One more than the next time that the clock shows to {@link #now}, or else 0. */
  public static long givenTime;

  private Defaults() {}

  public static java.util.Locale locale() { return givenLocale != null ? givenLocale : Conventions.anyLocale(); }

  public static java.util.TimeZone zone() {
    return (java.util.TimeZone) (givenZone != null ? givenZone.clone() : SystemZone.any(false));
  }

  static long now() {
    long given = givenTime;
    if (given == 0) return WallClock.millis();
    givenTime = 0;
    return given - 1;
  }
}
