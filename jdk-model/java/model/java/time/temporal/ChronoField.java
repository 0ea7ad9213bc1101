package model.java.time.temporal;

import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.Locale;
import model.java.time.Arithmetic;
import model.java.time.Fields;
import model.java.util.Conventions;

public enum ChronoField implements TemporalField {
  NANO_OF_SECOND, NANO_OF_DAY, MICRO_OF_SECOND, MICRO_OF_DAY, MILLI_OF_SECOND, MILLI_OF_DAY, SECOND_OF_MINUTE,
  SECOND_OF_DAY, MINUTE_OF_HOUR, MINUTE_OF_DAY, HOUR_OF_AMPM, CLOCK_HOUR_OF_AMPM, HOUR_OF_DAY, CLOCK_HOUR_OF_DAY,
  AMPM_OF_DAY, DAY_OF_WEEK, ALIGNED_DAY_OF_WEEK_IN_MONTH, ALIGNED_DAY_OF_WEEK_IN_YEAR, DAY_OF_MONTH, DAY_OF_YEAR,
  EPOCH_DAY, ALIGNED_WEEK_OF_MONTH, ALIGNED_WEEK_OF_YEAR, MONTH_OF_YEAR, PROLEPTIC_MONTH, YEAR_OF_ERA, YEAR, ERA,
  INSTANT_SECONDS, OFFSET_SECONDS;

  // For each field, the ordinal of its unit as a letter from `a` on.
  private static final String BASE_UNITS = "aabbccddeeffffghhhhhhiijjkkodd";
  private static final String RANGE_UNITS = "dhdhdhehfhgghhhiiijkpjkkpppppp";

  public TemporalUnit getBaseUnit() { return ChronoUnit.values()[BASE_UNITS.charAt(ordinal()) - 'a']; }
  public TemporalUnit getRangeUnit() { return ChronoUnit.values()[RANGE_UNITS.charAt(ordinal()) - 'a']; }
  public java.time.temporal.ValueRange range() { return Fields.range(ordinal()); }
  public boolean isDateBased() { return ordinal() >= Fields.DAY_OF_WEEK && ordinal() <= Fields.ERA; }
  public boolean isTimeBased() { return ordinal() < Fields.DAY_OF_WEEK; }
  public long checkValidValue(long value) { return range().checkValidValue(value, this); }
  public int checkValidIntValue(long value) { return range().checkValidIntValue(value, this); }
  public boolean isSupportedBy(TemporalAccessor temporal) { return temporal.isSupported(this); }
  public java.time.temporal.ValueRange rangeRefinedBy(TemporalAccessor temporal) { return temporal.range(this); }
  public long getFrom(TemporalAccessor temporal) { return temporal.getLong(this); }
  public <R extends Temporal> R adjustInto(R temporal, long value) { return (R) temporal.with(this, value); }
  public String getDisplayName(Locale locale) { return Conventions.name(locale); }
  public String toString() { return Arithmetic.anyText(3, 23); }
}
