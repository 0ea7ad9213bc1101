package model.java.time.chrono;

import java.time.LocalDate;
import java.time.temporal.TemporalAccessor;
import model.java.time.Civil;

public final class IsoChronology {
  public static final IsoChronology INSTANCE = new IsoChronology();

  private IsoChronology() {}

  public String getId() { return "ISO"; }
  public String getCalendarType() { return "iso8601"; }
  public boolean isLeapYear(long year) { return Civil.isLeap(year); }
  public LocalDate date(int year, int month, int day) { return LocalDate.of(year, month, day); }
  public LocalDate date(TemporalAccessor temporal) { return LocalDate.from(temporal); }
  public LocalDate dateEpochDay(long day) { return LocalDate.ofEpochDay(day); }
  public String toString() { return "ISO"; }
}
