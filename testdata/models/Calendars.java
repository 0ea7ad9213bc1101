import java.text.*;
import java.util.*;

class Calendars extends TimeValues {
  private Calendar calendar;

  private static TimeZone timeZone() {
    if (pick(6) == 0) return flip() ? TimeZone.getDefault() : TimeZone.getTimeZone(zone());
    return TimeZone.getTimeZone(among("UTC", "UTC", "GMT", "GMT+2", "GMT-09:30", "Europe/Paris", "GMT+23",
        "none", "UT"));
  }

  private static long millis() {
    return pick(5) == 0 ? amount() : (pick(40000) - 10000) * 86400_000L + pick(86400_000);
  }

  private static int legacyField() {
    return flip() ? pick(17) - 1 : among(1, 2, 5, 11, 12, 13, 14) + (pick(40) == 0 ? 20 : 0);
  }

  private static SimpleDateFormat format() {
    String[] usual = {
      "yyyy-MM-dd", "dd.MM.yyyy HH:mm", "yyyyMMddHHmmssSSS", "d/M/yy", "EEE, d MMM yyyy h:mm a Z", "H:m"
    };
    SimpleDateFormat format =
        new SimpleDateFormat(flip() ? among(usual) : TimeTexts.pattern("GyMdkHmsSEDFwWahKzZYuXLT'yMdHm"), locale());
    format.setTimeZone(timeZone());
    format.setLenient(flip());
    return format;
  }

  void start() {
    calendar = flip() ? new GregorianCalendar(timeZone()) : Calendar.getInstance(timeZone(), locale());
    calendar.setTimeInMillis(millis());
  }

  int length() { return 4; }

  void step() throws ParseException {
    for (int i = 0; i < 3; i++) {
      if (now("get")) { see(calendar.get(legacyField())); see(calendar.get(Calendar.DATE)); }
      if (now("time")) see(calendar.getTimeInMillis());
      if (now("set")) {
        int field = legacyField();
        calendar.set(field < 15 ? field : 1, field == 1 ? year() : small());
      }
      if (now("add")) calendar.add(legacyField(), small());
    }
    if (now("setDate")) calendar.set(year(), pick(14) - 1, 27 + pick(6));
    if (now("roll")) calendar.roll(legacyField(), small());
    if (now("clear")) { if (pick(4) > 0) calendar.clear(); else calendar.clear(legacyField()); }
    if (now("strict")) calendar.setLenient(false);
    if (now("zone")) calendar.setTimeZone(timeZone());
    if (now("clone")) { Calendar copy = (Calendar) calendar.clone(); copy.add(5, 1); see(calendar.compareTo(copy)); }
    if (now("length")) see(calendar.getActualMaximum(flip() ? Calendar.DATE : legacyField()));
    if (now("bounds")) {
      int field = legacyField();
      see(calendar.getMinimum(field));
      see(calendar.getMaximum(field));
      see(calendar.getActualMinimum(field));
      see(calendar.getLeastMaximum(field));
    }
    if (now("name")) see(calendar.getDisplayName(legacyField(), among(0, 1, 2, 4, 5, 0x8002), locale()) == null);
    if (now("cast")) see(((GregorianCalendar) calendar).isLeapYear(year()));
    if (now("zoneId")) {
      TimeZone zone = timeZone();
      see(zone.getID());
      see(zone.getRawOffset());
      look(zone.toZoneId());
    }
    if (now("date")) {
      Date date = new Date(millis());
      see(date.hashCode());
      see(date.toString());
      see(date.getYear());
    }
    if (now("utc")) see(Date.UTC(pick(200), small(), small(), pick(24), 0, small()));
    if (now("fromInstant")) see(Date.from(orNull(instant())).getTime());
    if (now("format")) see(format().format(new Date(millis())));
    if (now("formatObject")) see(format().format(Calendars.<Object>among(5L, "text", null, calendar)));
    if (now("localized")) see(DateFormat.getDateTimeInstance(pick(5), pick(4), locale()).format(new Date(millis())));
    for (int i = 0; i < 3; i++) {
      if (now("parse")) {
        SimpleDateFormat format = format();
        see(format.parse(TimeTexts.damaged(recorded(format.format(new Date(millis()))))).getTime());
      }
    }
  }
}
