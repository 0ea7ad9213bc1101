import java.time.*;
import java.time.format.TextStyle;
import java.util.concurrent.TimeUnit;

/** The methods that each class of java.time has for itself. */
class TimeCalls extends TimeValues {
  private static String id() {
    return among(
        "Z", "", "+1", "-08", "+0530", "+05:30", "-01:02:03", "+010203", "+18:01", "+5:30", "+01:60", "UTC",
        "UT", "GMT0",
        "UTC+3", "GMT-00:00", "GMT+25", "UT+01", "Europe/Berlin", "Europe/Berln", "Mars/Base", "EST", "PST", "x", "a b",
        "America/Argentina/Salta", "utc", "Etc/UTC", null);
  }

  private static String amountText() {
    return among(
        "PT1H30M", "P2D", "P1DT2S", "P", "PT", "P1DT", "PT5", "1H", "", "P1Y2M", "P3W1D", "PT1M1H", "-P1D",
        "PT0.5S", "p1d",
        "P1H", "P99999999999D", "P2000000000W", "PD", "P1M");
  }

  private static TimeUnit timeUnit() { return TimeUnit.values()[pick(7)]; }

  private static Clock clock() {
    Clock base = flip() ? Clock.fixed(instant(), zone()) : Clock.systemDefaultZone();
    Duration tick = among(Duration.ofMinutes(1), Duration.ofNanos(250), Duration.ofNanos(7), Duration.ZERO, duration());
    return flip() ? base : flip() ? Clock.offset(base, duration()) : Clock.tick(base, tick);
  }

  void step() {
    if (now("of")) look(LocalDate.of(flip() ? year() : small(), pick(14), pick(4) + (flip() ? 28 : 0)));
    if (now("ofMonth")) look(LocalDateTime.of(year(), orNull(Month.of(2)), 27 + pick(4), pick(25), pick(62)));
    if (now("ofDay")) {
      look(flip() ? LocalDate.ofEpochDay(amount()) : LocalDate.ofYearDay(year(), flip() ? 366 : small()));
    }
    if (now("withDay")) look(flip() ? date().withDayOfMonth(small()) : date().withDayOfYear(small()));
    if (now("dayOfYear")) { LocalDate date = date(); see(date.getDayOfYear()); see(date.getDayOfWeek()); }
    if (now("period")) look(Period.between(date(), orNull(date())));
    if (now("order")) { see(date().isAfter(date())); see(local().isBefore(local())); see(zoned().isAfter(zoned())); }
    if (now("startOfDay")) look(date().atStartOfDay(orNull(zone())));
    if (now("time")) look(flip() ? LocalTime.ofSecondOfDay(amount()) : LocalTime.ofNanoOfDay(amount()));
    if (now("minusTime")) look(flip() ? local().minusNanos(amount()) : local().minusHours(amount()));
    if (now("minusDays")) look(flip() ? zoned().minusDays(amount()) : date().minusYears(amount()));
    if (now("truncate")) look(flip() ? instant().truncatedTo(unit()) : local().truncatedTo(unit()));
    if (now("epochSecond")) look(LocalDateTime.ofEpochSecond(amount(), small(), offset()));
    if (now("atZone")) look(flip() ? instant().atZone(zone()) : instant().atOffset(offset()));
    if (now("sameInstant")) look(zoned().withZoneSameInstant(orNull(zone())));
    if (now("sameOffset")) look(atOffset().withOffsetSameInstant(orNull(offset())));
    if (now("offsetTime")) look(OffsetTime.ofInstant(instant(), offset()).withOffsetSameInstant(offset()));
    if (now("strict")) look(ZonedDateTime.ofStrict(local(), offset(), zone()));
    if (now("overlap")) look(zoned().withLaterOffsetAtOverlap());
    if (now("instant")) look(Instant.ofEpochSecond(amount(), amount()));
    if (now("millis")) see(instant().toEpochMilli());
    if (now("offsetOf")) {
      look(ZoneOffset.ofHoursMinutesSeconds(pick(40) - 20, flip() ? 0 : small(), flip() ? 0 : small()));
    }
    if (now("offsetId")) look(ZoneOffset.of(id()));
    if (now("zoneId")) look(ZoneId.of(id()));
    if (now("normalized")) look(ZoneId.ofOffset(among("", "GMT", "UT", "X"), offset()).normalized());
    if (now("rules")) see(zone().getRules().getOffset(instant()).getTotalSeconds());
    if (now("durationOf")) look(Duration.of(amount(), unit()));
    if (now("durationSum")) look(flip() ? duration().plus(duration()) : duration().minus(duration()));
    if (now("durationPlus")) look(flip() ? duration().plus(amount(), unit()) : duration().minus(amount(), unit()));
    if (now("multiply")) look(duration().multipliedBy(amount()));
    if (now("divide")) look(duration().dividedBy(amount()));
    if (now("negate")) look(flip() ? duration().abs() : duration().negated());
    if (now("durationIn")) { Duration it = duration(); see(it.toHours()); see(it.toMillis()); see(it.toNanos()); }
    if (now("durationText")) { see(duration().toString()); see(period().toString()); see(period().hashCode()); }
    if (now("durationParse")) look(flip() ? Duration.parse(amountText()) : Period.parse(amountText()));
    if (now("amountGet")) see(flip() ? duration().get(unit()) : period().get(unit()));
    if (now("amountFrom")) look(flip() ? Duration.from(period()) : Period.from(duration()));
    if (now("periodSum")) look(flip() ? period().minus(period()).normalized() : period().minusDays(amount()));
    if (now("periodTimes")) look(period().multipliedBy(small()));
    if (now("month")) { Month it = Month.of(pick(14)); see(it.minus(amount())); see(it.firstDayOfYear(flip())); }
    if (now("weekday")) see(weekday().plus(amount()));
    if (now("name")) see(weekday().getDisplayName(TextStyle.values()[pick(6)], locale()));
    if (now("monthName")) see(Month.of(1 + pick(12)).getDisplayName(TextStyle.values()[pick(6)], locale()));
    if (now("monthDay")) look(MonthDay.of(1 + pick(4), 28 + pick(4)).withMonth(1 + pick(3)).atYear(year()));
    if (now("yearMonth")) look(Year.of(year()).atMonth(pick(13)).atDay(27 + pick(6)));
    if (now("convert")) see(timeUnit().convert(amount(), timeUnit()));
    if (now("clock")) { Clock clock = clock(); see(clock.millis() != 1); see(LocalDate.now(clock).getYear() > 0); }
    if (now("now")) see(ZonedDateTime.now().getYear() >= 1969);
  }
}
