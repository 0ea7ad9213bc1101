package model.java.text;

import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import model.java.util.Conventions;
import model.java.util.Defaults;
import model.java.util.LegacyFields;
import model.java.util.SystemZone;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Every modelled instance is a {@code SimpleDateFormat}. */
public abstract class DateFormat extends Format {
  //# for $NAME $value:
  //#   FULL 0, LONG 1, MEDIUM 2, SHORT 3, DEFAULT 2, ERA_FIELD 0, YEAR_FIELD 1, MONTH_FIELD 2, DATE_FIELD 3
  //#   HOUR_OF_DAY1_FIELD 4, HOUR_OF_DAY0_FIELD 5, MINUTE_FIELD 6, SECOND_FIELD 7, MILLISECOND_FIELD 8
  //#   DAY_OF_WEEK_FIELD 9, DAY_OF_YEAR_FIELD 10, DAY_OF_WEEK_IN_MONTH_FIELD 11, WEEK_OF_YEAR_FIELD 12
  //#   WEEK_OF_MONTH_FIELD 13, AM_PM_FIELD 14, HOUR1_FIELD 15, HOUR0_FIELD 16, TIMEZONE_FIELD 17
  public static final int $NAME = $value;
  //# end

  /** Null if it is not known. */
  String pattern;
  int style;
  Object zone;
  boolean isLenient = true;

  DateFormat(Locale locale) {
    Fail.ifSubclass(this, SimpleDateFormat.class);
    style = Conventions.of(locale);
    zone = TimeZone.getDefault();
  }

  private static DateFormat localized(int first, int second, Locale locale) {
    if (first < FULL || first > SHORT || second < FULL || second > SHORT) throw Fail.argument();
    return new SimpleDateFormat(locale);
  }

  //# for $Part: Date, Time
  public static final DateFormat get$PartInstance() { return get$PartInstance(DEFAULT); }
  public static final DateFormat get$PartInstance(int style) { return localized(style, style, Defaults.locale()); }
  public static final DateFormat get$PartInstance(int style, Locale locale) { return localized(style, style, locale); }
  //# end
  public static final DateFormat getInstance() { return getDateInstance(); }
  public static final DateFormat getDateTimeInstance() { return getDateInstance(); }

  public static final DateFormat getDateTimeInstance(int date, int time) {
    return localized(date, time, Defaults.locale());
  }

  public static final DateFormat getDateTimeInstance(int date, int time, Locale in) {
    return localized(date, time, in);
  }

  public static Locale[] getAvailableLocales() { return Conventions.allLocales(); }

  boolean isJdks() { return true; }

  String text(Object value) {
    Fail.ifSubclass(this, SimpleDateFormat.class);
    return LegacyFields.print(pattern, style, zone, Numerals.timeOf(value));
  }

  public final String format(Date date) {
    Fail.ifNull(date);
    return text(date);
  }

  public abstract StringBuffer format(Date date, StringBuffer target, FieldPosition position);
  public abstract Date parse(String text, ParsePosition position);

  public final StringBuffer format(Object value, StringBuffer target, FieldPosition position) {
    return append(value, target, position);
  }

  /** Null if it fails. */
  Date read(String text) {
    Fail.ifSubclass(this, SimpleDateFormat.class);
    Fail.ifNull(text);
    Date date = (Date) LegacyFields.parse(pattern, style, zone, isLenient, text);
    // A zone's name in the text becomes the format's zone.
    if (pattern == null || pattern.indexOf('z') >= 0 || pattern.indexOf('Z') >= 0) zone = SystemZone.parsed();
    return date;
  }

  public Date parse(String text) throws ParseException {
    Date date = read(text);
    if (date == null || text.isEmpty()) throw failure();
    return date;
  }

  public Object parseObject(String text, ParsePosition position) { return parse(text, position); }

  public void setTimeZone(TimeZone other) {
    if (other == null) Model.open("a format without a time zone is not modelled");
    zone = SystemZone.checked(other);
  }

  public TimeZone getTimeZone() { return (TimeZone) zone; }
  public void setLenient(boolean isLenient) { this.isLenient = isLenient; }
  public boolean isLenient() { return isLenient; }
  public int hashCode() { return Model.anyInt(); }
  public boolean equals(Object other) { return other == this || other instanceof DateFormat && Model.anyBoolean(); }

  public Object clone() {
    DateFormat copy = (DateFormat) Model.shallowCopy(this);
    copy.zone = getTimeZone().clone();
    return copy;
  }
}
