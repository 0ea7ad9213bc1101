package model.java.time;

import model.jprecheck.Known;

/** The ISO calendar. Days count from 1970-01-01, and weekday 0 is Monday. */
public final class Civil {
  public static final int LAST_YEAR = 999_999_999;
  public static final long FIRST_DAY = -365243219162L;
  public static final long LAST_DAY = 365241780471L;

  public static final long SECOND = 1_000_000_000L;
  public static final long DAY = 86400 * SECOND;
  public static final int GREATEST_OFFSET = 18 * 3600;

  private Civil() {}

  public static boolean isLeap(long year) { return (year & 3) == 0 && (year % 100 != 0 || year % 400 == 0); }

  public static int leapDays(long year) { return Known.is(year) ? isLeap(year) ? 1 : 0 : Arithmetic.any(0, 1); }

  public static int monthLength(long year, int month) {
    return month == 2 ? 28 + leapDays(year) : 30 + (month + month / 8 & 1);
  }

  /** It is at most two days from the first day of the year. */
  static long roughStart(long year) { return (year - 1970) * 146097 / 400; }

  public static long epochDay(long year, int month, int day) {
    long past = year - 1;
    long leapDays = Arithmetic.floorDiv(past, 4) - Arithmetic.floorDiv(past, 100) + Arithmetic.floorDiv(past, 400);
    long start = 365 * past + leapDays - 719162;
    return start + (367 * month - 362) / 12 - (month > 2 ? 2 - leapDays(year) : 0) + day - 1;
  }

  static int yearOf(long epochDay) {
    long year = 1970 + Arithmetic.floorDiv(epochDay * 400, 146097);
    if (!Known.is(epochDay)) return (int) Arithmetic.within(year + Arithmetic.any(-1, 1), -LAST_YEAR, LAST_YEAR);
    return (int) (epochDay < epochDay(year, 1, 1) ? year - 1 : epochDay < epochDay(year + 1, 1, 1) ? year : year + 1);
  }

  static int monthOf(int year, long epochDay) {
    int month = (int) (epochDay - epochDay(year, 1, 1)) / 31 + 1;
    return month < 12 && epochDay >= epochDay(year, month + 1, 1) ? month + 1 : month;
  }

  public static int weekday(long epochDay) {
    return Known.is(epochDay) ? (int) Arithmetic.floorMod(epochDay + 3, 7) : Arithmetic.any(0, 6);
  }
}
