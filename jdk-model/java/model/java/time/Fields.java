package model.java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.TemporalField;
import java.time.temporal.ValueRange;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/**
 * The fields of dates and times as numbers, which are the ordinals of {@code ChronoField}, and sets of them
 * as bits.
 */
public final class Fields {
  //# for $NAME $number:
  //#   NANO_OF_SECOND 0, NANO_OF_DAY 1, MICRO_OF_SECOND 2, MICRO_OF_DAY 3, MILLI_OF_SECOND 4, MILLI_OF_DAY 5
  //#   SECOND_OF_MINUTE 6, SECOND_OF_DAY 7, MINUTE_OF_HOUR 8, MINUTE_OF_DAY 9, HOUR_OF_AMPM 10
  //#   CLOCK_HOUR_OF_AMPM 11, HOUR_OF_DAY 12, CLOCK_HOUR_OF_DAY 13, AMPM_OF_DAY 14, DAY_OF_WEEK 15
  //#   ALIGNED_DAY_IN_MONTH 16, ALIGNED_DAY_IN_YEAR 17, DAY_OF_MONTH 18, DAY_OF_YEAR 19, EPOCH_DAY 20
  //#   ALIGNED_WEEK_OF_MONTH 21, ALIGNED_WEEK_OF_YEAR 22, MONTH_OF_YEAR 23, PROLEPTIC_MONTH 24, YEAR_OF_ERA 25
  //#   YEAR 26, ERA 27, INSTANT_SECONDS 28, OFFSET_SECONDS 29
  public static final int $NAME = $number;
  //# end

  public static final long TIME = (1L << DAY_OF_WEEK) - 1;
  public static final long DATE = (1L << INSTANT_SECONDS) - 1 - TIME;
  public static final long INSTANT = 1L << INSTANT_SECONDS;
  public static final long OFFSET = 1L << OFFSET_SECONDS;
  /** No field, but a zone ID. */
  public static final long ZONE = 1L << 30;
  public static final long ALL = DATE | TIME | INSTANT | OFFSET | ZONE;

  static final long YEARS = 1L << YEAR_OF_ERA | 1L << YEAR | 1L << ERA;
  static final long FRACTIONS = 1L << NANO_OF_SECOND | 1L << MICRO_OF_SECOND | 1L << MILLI_OF_SECOND;
  static final long BEYOND_INT =
      1L << NANO_OF_DAY | 1L << MICRO_OF_DAY | 1L << EPOCH_DAY | 1L << PROLEPTIC_MONTH | INSTANT;

  private Fields() {}

  public static int of(TemporalField field) {
    Fail.ifNull(field);
    if (!(field instanceof ChronoField)) Refuse.foreign();
    return ((ChronoField) field).ordinal();
  }

  static boolean has(long fields, int field) { return (fields >> field & 1) != 0; }

  /** JDKs differ in the range of {@code EPOCH_DAY}. This is the one that a date can have. */
  public static long least(int field) {
    switch (field) {
      case CLOCK_HOUR_OF_AMPM, CLOCK_HOUR_OF_DAY, DAY_OF_WEEK, ALIGNED_DAY_IN_MONTH, ALIGNED_DAY_IN_YEAR, DAY_OF_MONTH,
          DAY_OF_YEAR, ALIGNED_WEEK_OF_MONTH, ALIGNED_WEEK_OF_YEAR, MONTH_OF_YEAR, YEAR_OF_ERA: return 1;
      case EPOCH_DAY: return Civil.FIRST_DAY;
      case PROLEPTIC_MONTH: return -12L * Civil.LAST_YEAR;
      case YEAR: return -Civil.LAST_YEAR;
      case INSTANT_SECONDS: return Long.MIN_VALUE;
      case OFFSET_SECONDS: return -Civil.GREATEST_OFFSET;
      default: return 0;
    }
  }

  public static long greatest(int field) {
    switch (field) {
      //# for $NAME $value:
      //#   NANO_OF_SECOND 999_999_999, NANO_OF_DAY Civil.DAY-1, MICRO_OF_SECOND 999_999, MICRO_OF_DAY 86399_999_999L
      //#   MILLI_OF_SECOND 999, MILLI_OF_DAY 86399_999, SECOND_OF_MINUTE 59, SECOND_OF_DAY 86399, MINUTE_OF_HOUR 59
      //#   MINUTE_OF_DAY 1439, HOUR_OF_AMPM 11, CLOCK_HOUR_OF_AMPM 12, HOUR_OF_DAY 23, CLOCK_HOUR_OF_DAY 24
      //#   AMPM_OF_DAY 1, DAY_OF_MONTH 31, DAY_OF_YEAR 366, EPOCH_DAY Civil.LAST_DAY, ALIGNED_WEEK_OF_MONTH 5
      //#   ALIGNED_WEEK_OF_YEAR 53, MONTH_OF_YEAR 12, PROLEPTIC_MONTH 12L*Civil.LAST_YEAR+11, ERA 1
      //#   YEAR_OF_ERA Civil.LAST_YEAR+1, YEAR Civil.LAST_YEAR, INSTANT_SECONDS Long.MAX_VALUE
      //#   OFFSET_SECONDS Civil.GREATEST_OFFSET
      case $NAME: return $value;
      //# end
      default: return 7;
    }
  }

  static long checked(int field, long value) {
    if (field == INSTANT_SECONDS && mayBoundInstants(value)) Refuse.ifOutside(value, Instant.FIRST, Instant.LAST);
    Refuse.ifOutside(value, least(field), greatest(field));
    return value;
  }

  /** Newer JDKs limit {@code INSTANT_SECONDS} to those of an {@code Instant}. It matters only for other values. */
  private static boolean mayBoundInstants(long value) {
    return (value < Instant.FIRST || value > Instant.LAST) && Model.jdkAtLeast(21) && Model.anyBoolean();
  }

  public static ValueRange range(int field) {
    if (field == INSTANT_SECONDS && mayBoundInstants(Long.MAX_VALUE)) return ValueRange.of(Instant.FIRST, Instant.LAST);
    if (field == EPOCH_DAY && Model.jdkAtMost(10) && Model.anyBoolean()) {
      return ValueRange.of(-365249999634L, 365249999634L);
    }
    long greatest = greatest(field);
    boolean varies = field == DAY_OF_YEAR || field == ALIGNED_WEEK_OF_MONTH || field == YEAR_OF_ERA;
    return ValueRange.of(least(field), field == DAY_OF_MONTH ? 28 : varies ? greatest - 1 : greatest, greatest);
  }
}
