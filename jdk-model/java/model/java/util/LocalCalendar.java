package model.java.util;

/** The calendar of an unknown locale. The Japanese one is no {@code GregorianCalendar}, so a cast to that may fail. */
final class LocalCalendar extends GregorianCalendar {
  LocalCalendar(TimeZone zone, Locale locale) { super(zone, locale, false); }
}
