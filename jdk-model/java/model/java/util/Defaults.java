package model.java.util;

import model.jprecheck.Known;
import model.jprecheck.WallClock;

/**
 * The default locale and time zone. For a proof they are new unknown ones at each call, even after the
 * program has set them. Only the search fills these fields, through {@code Given}.
 */
public final class Defaults {
  /** 1 once the search has filled a field. */
  public static int isSearched;
  public static java.util.Locale givenLocale;
  public static java.util.TimeZone givenZone;
  /** One more than the next time that the clock shows to {@link #now}, or else 0. */
  public static long givenTime;

  private Defaults() {}

  /** The analysis lets unknown code write any static field of a model, which then holds no constant. */
  private static boolean areGiven() { return Known.is(isSearched) && isSearched == 1; }

  public static java.util.Locale locale() {
    return areGiven() && givenLocale != null ? givenLocale : Conventions.anyLocale();
  }

  public static java.util.TimeZone zone() {
    return (java.util.TimeZone) (areGiven() && givenZone != null ? givenZone.clone() : SystemZone.any(false));
  }

  static long now() {
    long given = givenTime;
    if (!areGiven() || given == 0) return WallClock.millis();
    givenTime = 0;
    return given - 1;
  }
}
