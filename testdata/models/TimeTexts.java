import static java.time.format.DateTimeFormatter.*;

import java.time.*;
import java.time.format.*;
import java.time.temporal.TemporalAccessor;

/** Formats dates and times, and parses the results, some of them damaged. */
class TimeTexts extends TimeValues {
  private static final String[] PATTERNS = {
    "yyyy-MM-dd", "dd.MM.uuuu", "d/M/yy", "yyyyMMdd", "yyyyMMddHHmmss", "HH:mm", "h:mm a", "hh:mm", "EEE, d MMM yyyy",
    "EEEE MMMM d y", "uuuu-MM-dd'T'HH:mm:ss.SSSXXX", "yyyy-MM-dd HH:mm[:ss]", "yyyy-MM", "MM/dd", "yyyy-MM-dd HH:mm Z",
    "yyyy-MM-dd hh:mm", "H:m:s", "Hmm", "yyyy-MM-dd[ HH:mm[ xx]]"
  };

  static String pattern(String letters) {
    StringBuilder pattern = new StringBuilder();
    for (int parts = 1 + pick(3); parts > 0; parts--) {
      char letter = letters.charAt(pick(letters.length()));
      for (int count = 1 + pick(flip() ? 2 : 6); count > 0; count--) pattern.append(letter);
      if (flip()) pattern.append(among(" ", "-", "'at'", "''", ":"));
    }
    return pattern.toString();
  }

  static String damaged(String text) {
    if (text.isEmpty() || flip()) return text;
    int at = pick(text.length());
    String piece = among("", "0", "1", "3", "9", "6", "24", "-", "+", " ", "x", "Z", "t", "E", ".");
    return text.substring(0, at) + piece + text.substring(at + pick(2));
  }

  private static DateTimeFormatter built() {
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder();
    for (int parts = 1 + pick(3); parts > 0; parts--) {
      switch (pick(12)) {
        case 0: builder.append(among(ISO_LOCAL_DATE, ISO_INSTANT, BASIC_ISO_DATE)); break;
        case 1: builder.appendOptional(among(ISO_LOCAL_TIME, BASIC_ISO_DATE)); break;
        case 2: builder.appendValue(field(), pick(6)); break;
        case 3: builder.appendValue(field()); break;
        case 4: builder.appendFraction(field(), pick(3), pick(11), flip()); break;
        case 5: builder.optionalStart().appendOffset(among("+HH:MM", "HH"), "Z"); break;
        case 6: builder.optionalEnd(); break;
        case 7: builder.parseCaseInsensitive().parseDefaulting(field(), 1); break;
        case 8: builder.appendText(field()); break;
        default: builder.appendPattern(flip() ? among(PATTERNS) : among("[", "]", "T", "z"));
      }
    }
    return builder.toFormatter(locale());
  }

  private static DateTimeFormatter formatter() {
    int choice = pick(14);
    DateTimeFormatter formatter;
    if (choice >= 12) {
      formatter = built();
    } else if (choice < 3) {
      formatter = among(
          ISO_LOCAL_DATE, ISO_OFFSET_DATE, ISO_DATE, ISO_LOCAL_TIME, ISO_OFFSET_TIME, ISO_TIME, ISO_LOCAL_DATE_TIME,
          ISO_OFFSET_DATE_TIME, ISO_ZONED_DATE_TIME, ISO_DATE_TIME, ISO_ORDINAL_DATE, ISO_WEEK_DATE, ISO_INSTANT,
          BASIC_ISO_DATE, RFC_1123_DATE_TIME);
    } else if (choice == 3) {
      FormatStyle style = FormatStyle.values()[pick(4)];
      formatter = among(ofLocalizedDate(style), ofLocalizedTime(style),
          ofLocalizedDateTime(style)).withLocale(locale());
    } else {
      String letters = "GuyDMLdQqYwWEecFahKkHmsSAnNVvzOXxZpgB[]#T'yyMMddHHmmss";
      formatter = ofPattern(choice < 8 ? among(PATTERNS) : pattern(letters), locale());
    }
    if (pick(8) == 0) formatter = formatter.withResolverStyle(ResolverStyle.values()[pick(3)]);
    return pick(5) == 0 ? formatter.withZone(zone()) : formatter;
  }

  private static Object parsed(String text, DateTimeFormatter formatter) {
    switch (pick(12)) {
      case 0: return LocalTime.parse(text, formatter);
      case 1: return LocalDateTime.parse(text, formatter);
      case 2: return OffsetDateTime.parse(text, formatter);
      case 3: return ZonedDateTime.parse(text, formatter);
      case 4: return YearMonth.parse(text, formatter);
      case 5: return MonthDay.parse(text, formatter);
      case 6: return formatter.parse(text, Instant::from);
      case 7: return LocalDate.from(formatter.parse(text));
      case 8: return formatter.parse(text).get(field());
      default: return LocalDate.parse(text, formatter);
    }
  }

  private static Object parsed(int kind, String text) {
    switch (kind) {
      case 0: return LocalDate.parse(text);
      case 1: return LocalTime.parse(text);
      case 2: return LocalDateTime.parse(text);
      case 3: return Instant.parse(text);
      case 4: return OffsetDateTime.parse(text);
      case 5: return ZonedDateTime.parse(text);
      case 6: return OffsetTime.parse(text);
      case 7: return Year.parse(text);
      default: return YearMonth.parse(text);
    }
  }

  int length() { return 1; }

  void step() {
    if (now("format")) see(formatter().format(orNull(accessor())));
    if (now("formatAll")) see(formatter().format(local().atZone(offset())));
    if (now("parse")) {
      DateTimeFormatter formatter = formatter();
      look(parsed(damaged(recorded(formatter.format(local().atZone(offset())))), formatter));
    }
    if (now("parseIso")) {
      int kind = pick(9);
      look(parsed(kind, damaged(recorded(temporal(pick(8) == 0 ? pick(9) : kind).toString()))));
    }
  }
}
