package model.java.util;

import java.time.Instant;
import java.time.Month;
import model.java.time.Arithmetic;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class Date implements Cloneable, Comparable<Date> {
  private long time;

  public Date() { time = Defaults.now(); }
  public Date(long time) { this.time = time; }
  public Date(String text) { time = parse(text); }
  public Date(int year, int month, int day) { this(year, month, day, 0, 0, 0); }
  public Date(int year, int month, int day, int hour, int minute) { this(year, month, day, hour, minute, 0); }

  public Date(int year, int month, int day, int hour, int minute, int second) {
    time = new GregorianCalendar(year + 1900, month, day, hour, minute, second).getTimeInMillis();
  }

  public static long UTC(int year, int month, int day, int hour, int minute, int second) {
    Calendar calendar = new GregorianCalendar(year + 1900, month, day, hour, minute, second);
    calendar.setTimeZone(TimeZone.getTimeZone("UTC"));
    return calendar.getTimeInMillis();
  }

  public static long parse(String text) {
    if (text == null || text.isEmpty() || Model.anyBoolean()) throw Fail.argument();
    return Model.anyLong();
  }

  public static Date from(Instant instant) {
    try {
      return new Date(instant.toEpochMilli());
    } catch (ArithmeticException overflow) {
      throw (RuntimeException) Fail.vague(new IllegalArgumentException(null, overflow));
    }
  }

  /** JDKs differ in whether they ask a subclass for its time. */
  static long plain(Date date) {
    Fail.ifSubclass(date, Date.class);
    return date.time;
  }

  public long getTime() { return time; }
  public void setTime(long time) { this.time = time; }
  public Instant toInstant() { return Instant.ofEpochMilli(getTime()); }
  public Object clone() { return Model.shallowCopy(this); }
  public boolean before(Date other) { return plain(this) < plain(other); }
  public boolean after(Date other) { return plain(this) > plain(other); }
  public int compareTo(Date other) { return Arithmetic.compare(plain(this), 0, plain(other), 0); }
  public boolean equals(Object other) { return other instanceof Date it && getTime() == it.getTime(); }

  public int hashCode() {
    long time = getTime();
    return (int) time ^ (int) (time >> 32);
  }

  public String toString() {
    Conventions.of(Locale.US);
    return Arithmetic.anyText(22);
  }

  public String toLocaleString() { return Conventions.name(plain(this) == 0 ? Locale.ROOT : Locale.US); }

  public String toGMTString() {
    getTime();
    return Arithmetic.anyText(20, 33);
  }

  private int field(int field) { return new GregorianCalendar(time).get(field); }

  public int getYear() { return field(Calendar.YEAR) - 1900; }
  public int getDay() { return field(Calendar.DAY_OF_WEEK) - 1; }
  public int getTimezoneOffset() { return -Defaults.zone().getOffset(time) / 60_000; }

  // Setters take effect together when the time is next read, which is not followed.
  public void setYear(int year) { time = Model.anyLong(); }
  //# for $Name $FIELD: Month MONTH, Date DAY_OF_MONTH, Hours HOUR_OF_DAY, Minutes MINUTE, Seconds SECOND
  public int get$Name() { return field(Calendar.$FIELD); }
  public void set$Name(int value) { time = Model.anyLong(); }
  //# end
}
