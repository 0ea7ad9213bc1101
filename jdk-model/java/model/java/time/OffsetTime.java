package model.java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class OffsetTime implements Temporal, TemporalAdjuster {
  private static final String PATTERN = LocalTime.PATTERN + "XXXXX";

  public static final OffsetTime MIN = of(LocalTime.MIN, ZoneOffset.MAX);
  public static final OffsetTime MAX = of(LocalTime.MAX, ZoneOffset.MIN);

  final LocalTime time;
  final ZoneOffset offset;

  private OffsetTime(LocalTime time, ZoneOffset offset) {
    this.time = time;
    this.offset = offset;
  }

  public static OffsetTime of(LocalTime time, ZoneOffset offset) {
    Fail.ifNull(time);
    Fail.ifNull(offset);
    return new OffsetTime(time, offset);
  }

  public static OffsetTime of(int hour, int minute, int second, int nano, ZoneOffset offset) {
    return of(LocalTime.of(hour, minute, second, nano), offset);
  }

  public static OffsetTime ofInstant(Instant instant, ZoneId zone) {
    Fail.ifNull(instant);
    ZoneOffset offset = zone.offsetAt(instant);
    int seconds = (int) Arithmetic.floorMod(instant.getEpochSecond() + offset.getTotalSeconds(), 86400);
    return new OffsetTime(LocalTime.ofSecond(seconds, instant.getNano()), offset);
  }

  public static OffsetTime from(TemporalAccessor temporal) {
    return new OffsetTime(LocalTime.from(temporal), ZoneOffset.from(temporal));
  }

  OffsetTime changed(int field, long value) {
    if (field != Fields.OFFSET_SECONDS) return of(time.changed(field, value), offset);
    return of(time, ZoneOffset.ofTotalSeconds((int) Fields.checked(field, value)));
  }

  OffsetTime moved(long amount, int unit) { return of(time.moved(amount, unit), offset); }

  long nanos() { return time.toNanoOfDay() - offset.getTotalSeconds() * Civil.SECOND; }

  long unitsUntil(OffsetTime end, int unit) {
    if (unit >= Units.DAYS) throw Refuse.unsupported();
    return (end.nanos() - nanos()) / Units.nanos(unit);
  }

  //# for $Part: Hour, Minute, Second, Nano
  public int get$Part() { return time.get$Part(); }
  public OffsetTime with$Part(int value) { return of(time.with$Part(value), offset); }
  //# end

  public ZoneOffset getOffset() { return offset; }
  public LocalTime toLocalTime() { return time; }
  public OffsetTime truncatedTo(TemporalUnit unit) { return of(time.truncatedTo(unit), offset); }
  public OffsetTime withOffsetSameLocal(ZoneOffset other) { return of(time, other); }
  public OffsetDateTime atDate(LocalDate date) { return OffsetDateTime.of(date, time, offset); }
  public long toEpochSecond(LocalDate date) { return date.toEpochSecond(time, offset); }
  public boolean isSupported(TemporalUnit unit) { return time.isSupported(unit); }
  public Temporal adjustInto(Temporal other) { return offset.adjustInto(time.adjustInto(other)); }

  public OffsetTime withOffsetSameInstant(ZoneOffset other) {
    return of(time.plusSeconds(other.getTotalSeconds() - offset.getTotalSeconds()), other);
  }

  public boolean isAfter(OffsetTime other) { return nanos() > other.nanos(); }
  public boolean isBefore(OffsetTime other) { return nanos() < other.nanos(); }
  public boolean isEqual(OffsetTime other) { return nanos() == other.nanos(); }
  public boolean equals(Object other) { return other instanceof OffsetTime it && compareTo(it) == 0; }
  public int hashCode() { return time.hashCode() ^ offset.hashCode(); }
  public String toString() { return Parts.show("HH:mm#tXXXXX", this, 27); }

  public int compareTo(OffsetTime other) {
    return Arithmetic.compare(nanos(), time.toNanoOfDay(), other.nanos(), other.time.toNanoOfDay());
  }

  //# for $Self: OffsetTime
  //# include Accessor
  //# include Moving
  //# include Text
  //# end

  //# for $Self $Unit $UNIT:
  //#   OffsetTime Hours HOURS, OffsetTime Minutes MINUTES, OffsetTime Seconds SECONDS, OffsetTime Nanos NANOS
  //# include Steps
  //# end
}
