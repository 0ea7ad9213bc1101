package jprecheck.runner;

import java.time.Clock;
import java.time.ZoneId;
import java.util.Locale;
import java.util.TimeZone;

/**
 * Stands in for the JDK's methods that read the clock, so that they show the time that {@link Choices} has.
 *
 * <p>Each nested class has the static methods of the JDK class of its name.
 */
public final class Clocks {
  private Clocks() {}

  /** The internal name of the class that stands in for the method's, or null. */
  static String standIn(String owner, String name, String descriptor) {
    boolean isNow = owner.matches("java/time/\\w+") && name.equals("now") && !descriptor.contains("Clock;");
    boolean isCalendar = owner.matches("java/util/(Gregorian)?Calendar") && name.equals("getInstance");
    String nested = isNow ? owner.substring("java/time/".length()) : isCalendar ? "Calendar" : null;
    return nested == null ? null : "jprecheck/runner/Clocks$" + nested;
  }

  private static Clock clock(ZoneId zone) {
    return Clock.fixed(Instant.now(), zone);
  }

  public static final class Instant {
    public static java.time.Instant now() {
      return java.time.Instant.ofEpochMilli(Choices.currentTimeMillis());
    }
  }

  public static final class Calendar {
    public static java.util.Calendar getInstance() {
      return atNow(java.util.Calendar.getInstance());
    }

    public static java.util.Calendar getInstance(TimeZone zone) {
      return atNow(java.util.Calendar.getInstance(zone));
    }

    public static java.util.Calendar getInstance(Locale locale) {
      return atNow(java.util.Calendar.getInstance(locale));
    }

    public static java.util.Calendar getInstance(TimeZone zone, Locale locale) {
      return atNow(java.util.Calendar.getInstance(zone, locale));
    }

    private static java.util.Calendar atNow(java.util.Calendar calendar) {
      calendar.setTimeInMillis(Choices.currentTimeMillis());
      return calendar;
    }
  }

  public static final class LocalDate {
    public static java.time.LocalDate now() { return now(ZoneId.systemDefault()); }
    public static java.time.LocalDate now(ZoneId zone) { return java.time.LocalDate.now(clock(zone)); }
  }

  public static final class LocalTime {
    public static java.time.LocalTime now() { return now(ZoneId.systemDefault()); }
    public static java.time.LocalTime now(ZoneId zone) { return java.time.LocalTime.now(clock(zone)); }
  }

  public static final class LocalDateTime {
    public static java.time.LocalDateTime now() { return now(ZoneId.systemDefault()); }
    public static java.time.LocalDateTime now(ZoneId zone) { return java.time.LocalDateTime.now(clock(zone)); }
  }

  public static final class OffsetTime {
    public static java.time.OffsetTime now() { return now(ZoneId.systemDefault()); }
    public static java.time.OffsetTime now(ZoneId zone) { return java.time.OffsetTime.now(clock(zone)); }
  }

  public static final class OffsetDateTime {
    public static java.time.OffsetDateTime now() { return now(ZoneId.systemDefault()); }
    public static java.time.OffsetDateTime now(ZoneId zone) { return java.time.OffsetDateTime.now(clock(zone)); }
  }

  public static final class ZonedDateTime {
    public static java.time.ZonedDateTime now() { return now(ZoneId.systemDefault()); }
    public static java.time.ZonedDateTime now(ZoneId zone) { return java.time.ZonedDateTime.now(clock(zone)); }
  }

  public static final class Year {
    public static java.time.Year now() { return now(ZoneId.systemDefault()); }
    public static java.time.Year now(ZoneId zone) { return java.time.Year.now(clock(zone)); }
  }

  public static final class YearMonth {
    public static java.time.YearMonth now() { return now(ZoneId.systemDefault()); }
    public static java.time.YearMonth now(ZoneId zone) { return java.time.YearMonth.now(clock(zone)); }
  }

  public static final class MonthDay {
    public static java.time.MonthDay now() { return now(ZoneId.systemDefault()); }
    public static java.time.MonthDay now(ZoneId zone) { return java.time.MonthDay.now(clock(zone)); }
  }
}
