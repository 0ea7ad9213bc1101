import java.time.*;
import java.time.temporal.*;

/** What all temporal classes have in common. */
class TimeFields extends TimeValues {
  private static TemporalAdjuster adjuster() {
    switch (pick(16)) {
      case 0: return TemporalAdjusters.firstDayOfMonth();
      case 1: return TemporalAdjusters.lastDayOfMonth();
      case 2: return flip() ? TemporalAdjusters.firstDayOfNextMonth() : TemporalAdjusters.firstDayOfNextYear();
      case 3: return flip() ? TemporalAdjusters.firstDayOfYear() : TemporalAdjusters.lastDayOfYear();
      case 4: return flip() ? TemporalAdjusters.next(weekday()) : TemporalAdjusters.nextOrSame(weekday());
      case 5: return flip() ? TemporalAdjusters.previous(weekday()) : TemporalAdjusters.previousOrSame(weekday());
      case 6: return TemporalAdjusters.dayOfWeekInMonth(small(), weekday());
      case 7: return flip() ? TemporalAdjusters.firstInMonth(weekday()) : TemporalAdjusters.lastInMonth(weekday());
      case 8: return TemporalAdjusters.ofDateAdjuster(date -> date.plusDays(1));
      default:
        TemporalAccessor value = accessor();
        return value instanceof TemporalAdjuster ? (TemporalAdjuster) value : null;
    }
  }

  private static TemporalField weekField() {
    WeekFields weeks = flip() ? WeekFields.ISO : WeekFields.of(weekday(), 1 + pick(7));
    return among(
        IsoFields.QUARTER_OF_YEAR, IsoFields.DAY_OF_QUARTER, IsoFields.WEEK_BASED_YEAR, weeks.dayOfWeek(),
        IsoFields.WEEK_OF_WEEK_BASED_YEAR, weeks.weekOfMonth(), weeks.weekOfYear(), weeks.weekBasedYear(),
        weeks.weekOfWeekBasedYear());
  }

  private static Object converted(TemporalAccessor value) {
    switch (pick(14)) {
      case 0: return LocalDate.from(value);
      case 1: return LocalTime.from(value);
      case 2: return LocalDateTime.from(value);
      case 3: return Instant.from(value);
      case 4: return OffsetDateTime.from(value);
      case 5: return ZonedDateTime.from(value);
      case 6: return OffsetTime.from(value);
      case 7: return Year.from(value);
      case 8: return YearMonth.from(value);
      case 9: return MonthDay.from(value);
      case 10: return Month.from(value);
      case 11: return DayOfWeek.from(value);
      case 12: return ZoneOffset.from(value);
      default: return ZoneId.from(value);
    }
  }

  private static void look(ValueRange range) {
    see(range.getMinimum());
    see(range.getSmallestMaximum());
    see(range.getMaximum());
  }

  @SuppressWarnings("unchecked")
  void step() {
    int kind = pick(9);
    if (now("get")) see(accessor().get(field()));
    if (now("getLong")) see(accessor().getLong(field()));
    if (now("supports")) { see(accessor().isSupported(field())); see(temporal().isSupported(unit())); }
    if (now("range")) look(accessor().range(field()));
    if (now("week")) { see(accessor().isSupported(weekField())); see(temporal(pick(3) * 2).get(weekField())); }
    if (now("with")) look(temporal().with(field(), amount()));
    if (now("withMore")) look(temporal(pick(3) * 2).with(field(), amount()));
    if (now("adjust")) look(temporal().with(adjuster()));
    if (now("adjustDate")) look(temporal(pick(3) * 2).with(adjuster()));
    if (now("plus")) look(temporal().plus(amount(), unit()));
    if (now("minus")) look(temporal().minus(amount(), unit()));
    if (now("plusAmount")) look(temporal().plus(orNull(flip() ? duration() : period())));
    if (now("minusAmount")) look(temporal().minus(orNull(flip() ? duration() : period())));
    if (now("until")) see(temporal(kind).until(temporal(kind), unit()));
    if (now("untilOther")) see(temporal().until(orNull(temporal()), unit()));
    if (now("between")) look(Duration.between(temporal(kind), orNull(temporal(pick(3) == 0 ? pick(9) : kind))));
    if (now("from")) look(converted(orNull(accessor())));
    if (now("compare")) see(((Comparable<Object>) temporal(kind)).compareTo(orNull(temporal(kind))));
    if (now("equals")) { Temporal one = temporal(kind); see(one.equals(flip() ? one : temporal(kind))); }
    if (now("hashCode")) see(temporal().hashCode());
    if (now("toString")) see(accessor().toString());
    if (now("query")) {
      look(accessor().query(TimeValues.<TemporalQuery<?>>among(
          TemporalQueries.localDate(), TemporalQueries.localTime(), TemporalQueries.zone(), TemporalQueries.zoneId(),
          TemporalQueries.offset())));
    }
    if (now("field")) {
      ChronoField field = field();
      look(field.range());
      see(field.getBaseUnit().toString() + field.getRangeUnit() + field.isDateBased() + field.isTimeBased());
      see(field.checkValidIntValue(amount()));
    }
    if (now("unit")) {
      ChronoUnit unit = unit();
      look(unit.getDuration());
      see("" + unit.isDateBased() + unit.isTimeBased() + unit.isDurationEstimated() + unit.isSupportedBy(temporal()));
    }
  }
}
