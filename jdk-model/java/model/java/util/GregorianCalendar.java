package model.java.util;

import java.time.ZonedDateTime;
import model.java.time.Civil;

public class GregorianCalendar extends Calendar {
  public static final int BC = 0;
  public static final int AD = 1;

  public GregorianCalendar() { this(TimeZone.getDefault(), Locale.ROOT); }
  public GregorianCalendar(TimeZone zone) { this(zone, Locale.ROOT); }
  public GregorianCalendar(Locale locale) { this(TimeZone.getDefault(), locale); }
  public GregorianCalendar(TimeZone zone, Locale locale) { this(zone, locale, true); }
  public GregorianCalendar(int year, int month, int day) { this(year, month, day, 0, 0, 0); }

  public GregorianCalendar(int year, int month, int day, int hour, int minute) {
    this(year, month, day, hour, minute, 0);
  }

  public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
    super(TimeZone.getDefault(), Locale.ROOT, true);
    clear();
    set(year, month, day, hour, minute, second);
    set(MILLISECOND, 0);
  }

  GregorianCalendar(TimeZone zone, Locale locale, boolean isGregorian) {
    super(zone, locale, isGregorian);
    setTimeInMillis(Defaults.now());
  }

  GregorianCalendar(long time) {
    super(TimeZone.getDefault(), Locale.ROOT, true);
    setTimeInMillis(time);
  }

  public void add(int field, int amount) { move(field, amount); }
  public void roll(int field, boolean isUp) { turn(field, 1); }
  public void roll(int field, int amount) { turn(field, amount); }
  public int getMinimum(int field) { return least(field); }
  public int getMaximum(int field) { return greatest(field); }
  public int getGreatestMinimum(int field) { return someBound(field); }
  public int getLeastMaximum(int field) { return someBound(field); }
  public boolean isLeapYear(int year) { return year > 1582 ? Civil.isLeap(year) : (year & 3) == 0; }
  public final Date getGregorianChange() { return new Date(-12219292800000L); }
  public ZonedDateTime toZonedDateTime() { return toInstant().atZone(getTimeZone().toZoneId()); }

  public void setTimeZone(TimeZone zone) { super.setTimeZone(zone); }
  public boolean equals(Object other) { return super.equals(other); }
  //# for $type $name:
  //#   Object clone, int hashCode, TimeZone getTimeZone, String getCalendarType, boolean isWeekDateSupported
  //#   int getWeekYear, int getWeeksInWeekYear
  public $type $name() { return super.$name(); }
  //# end
  //# for $name: getActualMinimum, getActualMaximum
  public int $name(int field) { return super.$name(field); }
  //# end
}
