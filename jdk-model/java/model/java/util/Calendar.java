package model.java.util;

import java.time.Instant;
import model.java.time.Arithmetic;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/**
 * The JDK's own calendars: Gregorian, Buddhist and Japanese. It is exact for a Gregorian one in a zone with
 * a fixed offset, from 1583 to 9999, as long as only the year, month, day and time of day are set.
 */
public abstract class Calendar implements Cloneable, Comparable<Calendar> {
  //# for $NAME $value:
  //#   ERA 0, YEAR 1, MONTH 2, WEEK_OF_YEAR 3, WEEK_OF_MONTH 4, DATE 5, DAY_OF_MONTH 5, DAY_OF_YEAR 6, DAY_OF_WEEK 7
  //#   DAY_OF_WEEK_IN_MONTH 8, AM_PM 9, HOUR 10, HOUR_OF_DAY 11, MINUTE 12, SECOND 13, MILLISECOND 14, ZONE_OFFSET 15
  //#   DST_OFFSET 16, FIELD_COUNT 17, SUNDAY 1, MONDAY 2, TUESDAY 3, WEDNESDAY 4, THURSDAY 5, FRIDAY 6, SATURDAY 7
  //#   JANUARY 0, FEBRUARY 1, MARCH 2, APRIL 3, MAY 4, JUNE 5, JULY 6, AUGUST 7, SEPTEMBER 8, OCTOBER 9, NOVEMBER 10
  //#   DECEMBER 11, UNDECIMBER 12, AM 0, PM 1, ALL_STYLES 0, SHORT 1, LONG 2, NARROW_FORMAT 4, SHORT_FORMAT 1
  //#   LONG_FORMAT 2, SHORT_STANDALONE 0x8001, LONG_STANDALONE 0x8002, NARROW_STANDALONE 0x8004
  public static final int $NAME = $value;
  //# end

  private SystemZone zone;
  boolean isGregorian;
  private boolean isLenient = true;
  private int firstDayOfWeek = Arithmetic.any(1, 7);
  private int minimalDays = Arithmetic.any(1, 7);

  private long millis;
  private LegacyFields values;
  /** Fields have been set since {@code millis} was worked out. */
  private boolean isPending;

  Calendar(TimeZone zone, Locale locale, boolean isGregorian) {
    if (getClass() != GregorianCalendar.class) Fail.ifSubclass(this, LocalCalendar.class);
    Conventions.of(locale);
    this.zone = TimeZone.own(zone);
    this.isGregorian = isGregorian;
  }

  public static Calendar getInstance() { return getInstance(TimeZone.getDefault(), Locale.getDefault()); }
  public static Calendar getInstance(TimeZone zone) { return getInstance(zone, Locale.getDefault()); }
  public static Calendar getInstance(Locale locale) { return getInstance(TimeZone.getDefault(), locale); }
  public static Locale[] getAvailableLocales() { return Locale.getAvailableLocales(); }

  public static Calendar getInstance(TimeZone zone, Locale locale) {
    if (Conventions.of(locale) != Conventions.UNKNOWN) return new GregorianCalendar(zone, locale);
    return new LocalCalendar(zone, locale);
  }

  public final Date getTime() { return new Date(getTimeInMillis()); }
  public final void setTime(Date date) { setTimeInMillis(date.getTime()); }
  public final Instant toInstant() { return Instant.ofEpochMilli(getTimeInMillis()); }

  public void setTimeInMillis(long time) {
    millis = time;
    values = new LegacyFields(time, zone(), isGregorian);
    isPending = false;
  }

  public long getTimeInMillis() {
    // Unlike a field that was set, a roll may have computed the time at once.
    if (zone == null && isLenient && isPending && values.isAnyAssigned()) throw Fail.nullPointer();
    zone();
    if (isPending) setTimeInMillis(values.toMillis(zone(), isLenient));
    return millis;
  }

  private static void check(int field) {
    if (field < 0 || field >= FIELD_COUNT) throw Fail.arrayIndex();
  }

  private SystemZone zone() {
    if (zone == null) Model.open("a calendar without a time zone is not modelled");
    return zone;
  }

  public int get(int field) {
    if (zone == null && isLenient) throw Fail.nullPointer();
    zone();
    getTimeInMillis();
    check(field);
    if (field == ZONE_OFFSET) return zone().someOffset();
    if (field == DST_OFFSET) return zone().getDSTSavings();
    return field == ERA && isGregorian ? Math.min(values.get(ERA), 1) : values.get(field);
  }

  public void set(int field, int value) {
    check(field);
    if (field >= ZONE_OFFSET) Model.open("setting the offset of a calendar is not modelled");
    // Even a lenient calendar refuses such an era, once it needs the time.
    if (field == ERA && (!isGregorian || value < 0 || value > 1)) Model.open("this era of a calendar is not modelled");
    zone();
    isPending = true;
    values.set(field, value);
  }

  public final void set(int year, int month, int day) {
    set(YEAR, year);
    set(MONTH, month);
    set(DATE, day);
  }

  public final void set(int year, int month, int day, int hour, int minute) {
    set(year, month, day);
    set(HOUR_OF_DAY, hour);
    set(MINUTE, minute);
  }

  public final void set(int year, int month, int day, int hour, int minute, int second) {
    set(year, month, day, hour, minute);
    set(SECOND, second);
  }

  public final void clear() {
    values = new LegacyFields(isGregorian);
    isPending = true;
  }

  public final void clear(int field) {
    check(field);
    isPending = true;
    values.clear(field);
  }

  public final boolean isSet(int field) {
    check(field);
    return Model.anyBoolean();
  }

  public abstract void add(int field, int amount);
  public abstract void roll(int field, boolean isUp);

  /** False if there is nothing to do. */
  private boolean prepare(int field, int amount) {
    if (amount == 0) return false;
    if (field < 0 || field >= ZONE_OFFSET) throw Fail.argument();
    getTimeInMillis();
    return true;
  }

  void move(int field, int amount) {
    if (!prepare(field, amount)) return;
    long length = LegacyFields.length(field);
    if (length == 0 || millis < -1L << 62 || millis > 1L << 62) {
      isPending = true;
      values.addMonths(field == YEAR ? amount * 12L : amount, field == YEAR || field == MONTH);
    } else if (field >= HOUR || zone().isFixed) {
      setTimeInMillis(millis + amount * length);
    } else {
      setTimeInMillis(millis + amount * length + Arithmetic.any(-2 * 86400_000, 2 * 86400_000));
    }
  }

  void turn(int field, int amount) {
    if (!prepare(field, amount)) return;
    isPending = true;
    values.isExact = false;
  }

  public void roll(int field, int amount) { turn(field, amount); }

  public TimeZone getTimeZone() { return zone(); }
  public void setLenient(boolean isLenient) { this.isLenient = isLenient; }
  public boolean isLenient() { return isLenient; }
  public int getFirstDayOfWeek() { return firstDayOfWeek; }
  public int getMinimalDaysInFirstWeek() { return minimalDays; }
  public void setFirstDayOfWeek(int day) { firstDayOfWeek = ofWeek(day); }
  public void setMinimalDaysInFirstWeek(int days) { minimalDays = ofWeek(days); }

  private int ofWeek(int value) {
    if (value < 1 || value > 7) Model.open("a week of other than seven days is not modelled");
    return value;
  }

  public void setTimeZone(TimeZone other) {
    SystemZone former = zone();
    if (other == null) {
      if (!Model.hasClients() || !isGregorian) Model.open("a calendar without a time zone is not modelled");
      zone = null;
      return;
    }
    zone = TimeZone.own(other);
    if (isPending) return;
    setTimeInMillis(millis);
    // A field that is set next joins those of the former zone.
    if (!former.isFixed || former.offset != zone().offset) values.isExact = false;
  }

  public abstract int getMinimum(int field);
  public abstract int getMaximum(int field);
  public abstract int getGreatestMinimum(int field);
  public abstract int getLeastMaximum(int field);

  int least(int field) {
    check(field);
    return field >= ZONE_OFFSET || !isGregorian && field == YEAR ? Model.anyInt() : LegacyFields.least(field);
  }

  /** Any value that a bound of the field may have. */
  int someBound(int field) {
    int least = least(field);
    if (field >= ZONE_OFFSET || field == YEAR) return Model.anyInt();
    // A year of the Japanese calendar may end before its first week.
    return Arithmetic.any(field == WEEK_OF_YEAR && !isGregorian ? 0 : least, LegacyFields.greatest(field));
  }

  int greatest(int field) {
    check(field);
    return field == MONTH || field >= DATE && field < ZONE_OFFSET ? LegacyFields.greatest(field) : someBound(field);
  }

  private static boolean isUniform(int field) { return field == DAY_OF_WEEK || field >= AM_PM; }

  public int getActualMinimum(int field) {
    return isUniform(field) || isGregorian && (field == DATE || field == MONTH) ? least(field) : someBound(field);
  }

  public int getActualMaximum(int field) {
    if (isUniform(field)) return greatest(field);
    if (field != DAY_OF_MONTH) return someBound(field);
    return (isPending ? new LegacyFields(values.toMillis(zone(), true), zone(), isGregorian) : values).monthLength;
  }

  private long lenientMillis() { return isPending ? values.toMillis(zone(), true) : millis; }

  public int compareTo(Calendar other) {
    Fail.ifNull(other);
    return Arithmetic.compare(lenientMillis(), 0, other.lenientMillis(), 0);
  }

  public boolean before(Object other) { return other instanceof Calendar it && compareTo(it) < 0; }
  public boolean after(Object other) { return other instanceof Calendar it && compareTo(it) > 0; }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return Arithmetic.anyText(100); }

  public boolean equals(Object other) {
    return other == this || other instanceof Calendar it && compareTo(it) == 0 && Model.anyBoolean();
  }

  public Object clone() {
    Calendar copy = (Calendar) Model.shallowCopy(this);
    copy.values = (LegacyFields) Model.shallowCopy(values);
    copy.zone = (SystemZone) zone().clone();
    return copy;
  }

  public String getDisplayName(int field, int style, Locale locale) {
    int width = style & ~0x8000;
    if (field < 0 || field >= FIELD_COUNT || width < SHORT || width > NARROW_FORMAT) throw Fail.argument();
    if (width == 3) Model.open("a style that Calendar does not define is not modelled");
    String name = Conventions.name(locale);
    if (field != ERA && field != YEAR && field != MONTH && field != DAY_OF_WEEK && field != AM_PM) return null;
    if (field != YEAR || !isGregorian && Model.anyBoolean()) getTimeInMillis();
    boolean isSure = (field == MONTH || field == DAY_OF_WEEK) && style <= LONG;
    return isSure || Model.anyBoolean() ? name : null;
  }

  public String getCalendarType() { return isGregorian ? "gregory" : Arithmetic.anyText(7, 8); }
  public boolean isWeekDateSupported() { return isGregorian || Model.anyBoolean(); }

  private void requireWeekDates() {
    if (!isWeekDateSupported()) throw Fail.unsupported();
  }

  public int getWeekYear() {
    requireWeekDates();
    getTimeInMillis();
    return values.isExact ? values.get(YEAR) + Arithmetic.any(-1, 1) : Model.anyInt();
  }

  public int getWeeksInWeekYear() {
    requireWeekDates();
    return Arithmetic.any(1, 53);
  }
}
