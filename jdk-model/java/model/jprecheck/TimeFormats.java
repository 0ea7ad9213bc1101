package model.jprecheck;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Calendar;
import java.util.Date;

/** The conversions {@code %t}: whether the argument has the fields that a suffix prints. The text is left open. */
public final class TimeFormats {
  private TimeFormats() {}

  private static final int CLOCK = 1;
  private static final int FRACTION = 2;
  private static final int EPOCH = 4;
  private static final int ZONE = 8;
  private static final int YEAR = 16;
  private static final int MONTH = 32;
  private static final int DAY = 64;
  private static final int WEEKDAY = 128;
  private static final int TIME = CLOCK | FRACTION;
  private static final int DATE = YEAR | MONTH | DAY | WEEKDAY;
  private static final int ALL = TIME | DATE | EPOCH | ZONE;

  public static String convert(Object value, char suffix) {
    if ((needs(suffix) & ~fields(value)) != 0) Formats.throwWrongType();
    switch (suffix) {
      case 'H': case 'I': case 'M': case 'S': case 'm': case 'd': case 'y': return Model.anyString(2);
      case 'k': case 'l': case 'e': return Model.anyString(Any.between(1, 2));
      case 'L': case 'j': return Model.anyString(3);
      case 'R': return Model.anyString(5);
      case 'T': case 'D': return Model.anyString(8);
      case 'N': return Model.anyString(9);
      case 'Y': return Model.anyString(Any.between(4, 11));
      case 'F': return Model.anyString(Any.between(10, 17));
      default: return Any.string();
    }
  }

  private static int needs(char suffix) {
    switch (suffix) {
      case 'L': case 'N': return FRACTION;
      case 's': case 'Q': return EPOCH;
      case 'z': case 'Z': return ZONE;
      case 'C': case 'Y': case 'y': return YEAR;
      case 'B': case 'b': case 'h': case 'm': return MONTH;
      case 'd': case 'e': return DAY;
      case 'A': case 'a': return WEEKDAY;
      case 'j': case 'D': case 'F': return DATE;
      case 'c': return DATE | CLOCK | ZONE;
      default: return CLOCK;
    }
  }

  private static int fields(Object value) {
    if (value instanceof Long || value instanceof ZonedDateTime || value instanceof OffsetDateTime) return ALL;
    if (value instanceof Date || value instanceof Calendar) {
      if (!Formats.isOfTheJdk(value.getClass())) Fail.inherited();
      return ALL;
    }
    if (value instanceof LocalDate) return DATE;
    if (value instanceof LocalTime) return TIME;
    if (value instanceof LocalDateTime) return DATE | TIME;
    if (value instanceof OffsetTime) return TIME | ZONE;
    if (value instanceof Instant) return EPOCH | FRACTION;
    if (value instanceof Year) return YEAR;
    if (value instanceof YearMonth) return YEAR | MONTH;
    if (value instanceof MonthDay) return MONTH | DAY;
    if (value instanceof Month) return MONTH;
    if (value instanceof DayOfWeek) return WEEKDAY;
    if (value instanceof ZoneOffset) return ZONE;
    if (value instanceof TemporalAccessor) Model.open("formatting this kind of TemporalAccessor is not modelled");
    return 0;
  }
}
