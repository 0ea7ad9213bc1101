package model.java.util;

import java.time.LocalDate;
import model.java.time.Arithmetic;
import model.java.time.Civil;
import model.java.time.Fields;
import model.java.time.Parts;
import model.jprecheck.Fail;
import model.jprecheck.Known;
import model.jprecheck.Model;
import model.jprecheck.TimeText;
import model.jprecheck.WallClock;

/** The fields of a {@code Calendar}: worked out from a time, or as the program has set them since. */
public final class LegacyFields {
  private static final long DAY = 86400_000;
  /** The years 1583 to 9999. */
  private static final long FIRST = -12212553600000L;
  private static final long LAST = WallClock.LAST_MILLISECOND;

  /** The fields are those of the Gregorian calendar after its start, and no other has been set. */
  boolean isExact;
  int monthLength;

  private int year;
  private int month;
  private int day;
  private int hour;
  private int minute;
  private int second;
  private int milli;
  private int weekday;
  /** A bit for each field that the program has set. */
  private int assigned;

  /** Those of a cleared calendar. */
  LegacyFields(boolean isGregorian) {
    isExact = isGregorian;
    year = 1970;
    day = 1;
  }

  LegacyFields(long time, SystemZone zone, boolean isGregorian) {
    isExact = isGregorian && zone.isFixed && Known.is(time) && isModern(time);
    if (isExact) {
      long local = time + zone.offset;
      LocalDate date = LocalDate.ofEpochDay(Arithmetic.floorDiv(local, DAY));
      year = date.getYear();
      month = date.getMonthValue() - 1;
      day = date.getDayOfMonth();
      monthLength = date.lengthOfMonth();
      weekday = (Civil.weekday(date.toEpochDay()) + 1) % 7 + 1;
      setTimeOfDay((int) Arithmetic.floorMod(local, DAY));
      return;
    }
    boolean isNow = time >= 0 && time <= LAST;
    if (isGregorian) year = isNow ? Arithmetic.any(1969, 10000) : Arithmetic.any(1, 292278994);
    else year = isNow ? Arithmetic.any(1, 10543) : Arithmetic.any(-292278994, 292279537);
    month = Arithmetic.any(0, 11);
    monthLength = Arithmetic.any(28, 31);
    day = Arithmetic.any(1, 31);
    weekday = Arithmetic.any(1, 7);
    hour = Arithmetic.any(0, 23);
    minute = Arithmetic.any(0, 59);
    second = Arithmetic.any(0, 59);
    milli = Arithmetic.any(0, 999);
  }

  private static boolean isModern(long time) { return time >= FIRST + DAY && time <= LAST; }

  private void setTimeOfDay(int millis) {
    hour = millis / 3600_000;
    minute = millis / 60_000 % 60;
    second = millis / 1000 % 60;
    milli = millis % 1000;
  }

  int get(int field) {
    switch (field) {
      case Calendar.YEAR: return year;
      case Calendar.MONTH: return month;
      case Calendar.DAY_OF_MONTH: return day;
      case Calendar.DAY_OF_WEEK: return weekday;
      case Calendar.AM_PM: return hour / 12;
      case Calendar.HOUR: return hour % 12;
      case Calendar.HOUR_OF_DAY: return hour;
      case Calendar.MINUTE: return minute;
      case Calendar.SECOND: return second;
      case Calendar.MILLISECOND: return milli;
      default:
        if (isExact && field == Calendar.ERA) return 1;
        if (isExact && field == Calendar.DAY_OF_WEEK_IN_MONTH) return (day + 6) / 7;
        if (isExact && field == Calendar.DAY_OF_YEAR) return LocalDate.of(year, month + 1, day).getDayOfYear();
        return Arithmetic.any(least(field), greatest(field));
    }
  }

  static int least(int field) {
    return field == Calendar.YEAR || field == Calendar.WEEK_OF_YEAR || field >= Calendar.DATE && field < Calendar.AM_PM
        ? 1 : 0;
  }

  static int greatest(int field) {
    switch (field) {
      // The Japanese calendar has an era for each emperor.
      //# for $NAME $value:
      //#   ERA 99, MONTH 11, WEEK_OF_YEAR 53, WEEK_OF_MONTH 6, DATE 31, DAY_OF_YEAR 366, DAY_OF_WEEK 7
      //#   DAY_OF_WEEK_IN_MONTH 6, AM_PM 1, HOUR 11, HOUR_OF_DAY 23, MINUTE 59, SECOND 59, MILLISECOND 999
      case Calendar.$NAME: return $value;
      //# end
      default: return Integer.MAX_VALUE;
    }
  }

  /** The milliseconds of one step of the field, or 0 if it has no fixed length. */
  static long length(int field) {
    switch (field) {
      case Calendar.WEEK_OF_YEAR, Calendar.WEEK_OF_MONTH, Calendar.DAY_OF_WEEK_IN_MONTH: return 7 * DAY;
      case Calendar.DATE, Calendar.DAY_OF_YEAR, Calendar.DAY_OF_WEEK: return DAY;
      case Calendar.HOUR, Calendar.HOUR_OF_DAY: return 3600_000;
      case Calendar.MINUTE: return 60_000;
      case Calendar.SECOND: return 1000;
      case Calendar.MILLISECOND: return 1;
      default: return 0;
    }
  }

  void set(int field, int value) {
    assigned |= 1 << field;
    switch (field) {
      //# for $NAME $name:
      //#   YEAR year, MONTH month, DATE day, HOUR_OF_DAY hour, MINUTE minute, SECOND second, MILLISECOND milli
      case Calendar.$NAME -> $name = value;
      //# end
      default -> isExact = false;
    }
  }

  void clear(int field) {
    assigned &= ~(1 << field);
    isExact = false;
  }

  /** A day that the month lacks becomes its last. */
  void addMonths(long months, boolean isInMonths) {
    isExact = isExact && isInMonths && Known.is(months) && months > -100_000 && months < 100_000;
    if (!isExact) return;
    LocalDate date = LocalDate.of(year, month + 1, day).plusMonths(months);
    year = date.getYear();
    isExact = year > 1583;
    month = date.getMonthValue() - 1;
    day = date.getDayOfMonth();
  }

  long toMillis(SystemZone zone, boolean isLenient) {
    boolean isKnown = isExact && zone.isFixed && Known.is(year ^ month ^ day ^ hour ^ minute ^ second ^ milli);
    if (isKnown && year > 1583 && year <= 9999 && month > -12 && month < 100_000 && day > -30) {
      int inYear = (int) Arithmetic.floorMod(month, 12) + 1;
      long days = Civil.epochDay(year + Arithmetic.floorDiv(month, 12), inYear, 1) + day - 1;
      long time = days * DAY + ((hour * 60L + minute) * 60 + second) * 1000 + milli - zone.offset;
      if (isModern(time)) {
        if (!isLenient && differsFrom(new LegacyFields(time, zone, true))) throw Fail.argument();
        return time;
      }
    }
    if (!isLenient && (isOutOfRange() || Model.anyBoolean())) throw Fail.argument();
    return Model.anyLong();
  }

  /** Whether a field has been given a value that it has in no calendar. */
  private boolean isOutOfRange() {
    //# for $NAME $name: MONTH month, DATE day, HOUR_OF_DAY hour, MINUTE minute, SECOND second, MILLISECOND milli
    if (isAssigned(Calendar.$NAME) && ($name < least(Calendar.$NAME) || $name > greatest(Calendar.$NAME))) return true;
    //# end
    return isAssigned(Calendar.YEAR) && year > 300_000_000;
  }

  boolean isAnyAssigned() { return assigned != 0; }

  private boolean isAssigned(int field) { return (assigned >> field & 1) != 0; }

  private boolean differsFrom(LegacyFields normal) {
    //# for $NAME: YEAR, MONTH, DATE, HOUR_OF_DAY, MINUTE, SECOND, MILLISECOND
    if (isAssigned(Calendar.$NAME) && get(Calendar.$NAME) != normal.get(Calendar.$NAME)) return true;
    //# end
    return false;
  }

  /** What a pattern of {@code SimpleDateFormat} prints. */
  public static String print(String pattern, int style, Object zone, long time) {
    SystemZone own = (SystemZone) zone;
    if (style >= Conventions.GERMAN && own.isFixed && Known.is(time) && isModern(time)) {
      String text = Parts.printLegacy(pattern, style, time + own.offset, own.offset / 1000);
      if (text != null) return text;
    }
    return Arithmetic.anyText(TimeText.shortest(pattern, true, style));
  }

  /** The date that a pattern of {@code SimpleDateFormat} reads from the start of the text, or else null. */
  public static Object parse(String pattern, int style, Object zone, boolean isLenient, String text) {
    long year = TimeText.read(pattern, true, style, text, Fields.YEAR_OF_ERA);
    if (year == TimeText.INVALID) return null;
    if (year == TimeText.UNKNOWN) return Model.anyBoolean() ? null : new Date(Model.anyLong());
    LegacyFields fields = new LegacyFields(true);
    //# for $FIELD $NAME $first:
    //#   YEAR_OF_ERA YEAR 0, MONTH_OF_YEAR MONTH 1, DAY_OF_MONTH DATE 0, HOUR_OF_DAY HOUR_OF_DAY 0
    //#   MINUTE_OF_HOUR MINUTE 0, SECOND_OF_MINUTE SECOND 0, MILLI_OF_SECOND MILLISECOND 0
    fields.setIfPresent(Calendar.$NAME, TimeText.read(pattern, true, style, text, Fields.$FIELD), $first);
    //# end
    try {
      return new Date(fields.toMillis((SystemZone) zone, isLenient));
    } catch (IllegalArgumentException outOfRange) {
      return null;
    }
  }

  private void setIfPresent(int field, long value, int first) {
    if (value != TimeText.ABSENT) set(field, (int) value - first);
  }
}
