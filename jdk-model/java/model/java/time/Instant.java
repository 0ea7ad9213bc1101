package model.java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import model.jprecheck.Fail;
import model.jprecheck.Known;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.WallClock;

@SharedIdentity
public final class Instant implements Temporal, TemporalAdjuster {
  static final long FIRST = -31557014167219200L;
  static final long LAST = 31556889864403199L;

  public static final Instant EPOCH = new Instant(0, 0);
  public static final Instant MIN = new Instant(FIRST, 0);
  public static final Instant MAX = new Instant(LAST, 999_999_999);

  /** It was made of milliseconds, which the ranges of its two parts cannot show to fit a {@code long}. */
  private boolean fitsMillis;

  private Instant(long seconds, int nano) {
    this.seconds = seconds;
    this.nano = nano;
  }

  static Instant of(long seconds, int nano) { return new Instant(Arithmetic.within(seconds, FIRST, LAST), nano); }
  static Instant any() { return new Instant(Arithmetic.any(FIRST, LAST), Arithmetic.any(0, 999_999_999)); }

  private static Instant checked(long seconds, int nano) {
    Refuse.ifOutside(seconds, FIRST, LAST);
    return new Instant(seconds, nano);
  }

  public static Instant now() { return new Instant(WallClock.millis() / 1000, Arithmetic.any(0, 999_999_999)); }
  public static Instant now(Clock clock) { return clock.instant(); }
  public static Instant ofEpochSecond(long seconds) { return checked(seconds, 0); }
  public static Instant ofEpochSecond(long seconds, long nanos) { return normalized(seconds, nanos); }

  public static Instant ofEpochMilli(long millis) {
    Instant instant = new Instant(Arithmetic.floorDiv(millis, 1000), (int) Arithmetic.floorMod(millis,
        1000) * 1000_000);
    instant.fitsMillis = true;
    return instant;
  }

  public static Instant from(TemporalAccessor temporal) {
    if (temporal instanceof Instant same) return same;
    return temporal instanceof Parsed parsed ? parsed.instant() : OffsetDateTime.from(temporal).toInstant();
  }

  public static Instant parse(CharSequence text) {
    TemporalAccessor parsed = Parsed.iso(Parsed.INSTANT).parse(text);
    try {
      return from(parsed);
    } catch (DateTimeException lacking) {
      throw Refuse.text(text.toString());
    }
  }

  private long seconds() { return Arithmetic.within(seconds, FIRST, LAST); }

  public long getEpochSecond() { return seconds(); }

  public long toEpochMilli() {
    if (fitsMillis) return seconds * 1000 + getNano() / 1000_000;
    if (seconds >= 0) return Math.addExact(Arithmetic.times(seconds, 1000), getNano() / 1000_000);
    return Math.addExact(Arithmetic.times(seconds + 1, 1000), getNano() / 1000_000 - 1000);
  }

  /** Whether it has no local time at some offset. */
  boolean isNearLimit() { return seconds < (Civil.FIRST_DAY + 1) * 86400 || seconds > Civil.LAST_DAY * 86400; }

  /** JDKs differ in which local times they work out on the way. */
  void mayLackLocalTime() {
    if (isNearLimit() && Model.anyBoolean()) throw Refuse.value();
  }

  Instant changed(int field, long value) {
    Fields.checked(field, value);
    if (field == Fields.INSTANT_SECONDS) return checked(value, nano);
    if (!Fields.has(Fields.FRACTIONS, field)) throw Refuse.unsupported();
    return new Instant(seconds, LocalTime.MIN.changed(field, value).getNano());
  }

  public Instant truncatedTo(TemporalUnit unit) {
    long length = Units.nanos(Units.of(unit));
    if (seconds < 0 && Model.jdkAtMost(8) && Model.anyBoolean()) {
      // It rounded towards 1970.
      return plusNanos(-((seconds % 86400 * Civil.SECOND + nano) % length));
    }
    if (length <= Civil.SECOND) return new Instant(seconds, (int) (getNano() / length * length));
    return of(seconds() - Arithmetic.floorMod(seconds(), length / Civil.SECOND), 0);
  }

  long unitsUntil(Instant end, int unit) {
    long whole = end.seconds() - seconds();
    int nanos = end.getNano() - getNano();
    if (unit == Units.NANOS) return Math.addExact(Arithmetic.times(whole, Civil.SECOND), nanos);
    if (unit >= Units.SECONDS) return Units.count(whole, nanos, unit);
    // JDKs differ in how they round, and in what they compute first.
    if (unit == Units.MICROS ? whole < -9223372035L || whole > 9223372035L : isHuge() || end.isHuge()) {
      if (Model.anyBoolean()) throw Fail.arithmetic();
    }
    int length = (int) Units.nanos(unit);
    long count = Units.count(whole, nanos, unit);
    if (Known.is(nanos) && nanos % length == 0) return count;
    return count > 0 ? count + Arithmetic.any(0, 1) : count < 0 ? count - Arithmetic.any(0, 1) : Arithmetic.any(-1, 1);
  }

  private boolean isHuge() { return seconds < -1L << 52 || seconds > 1L << 52; }

  public Duration until(Instant end) { return Duration.between(this, end); }
  public boolean isSupported(TemporalUnit unit) { return Units.isIn(unit, Units.NANOS, Units.DAYS); }
  public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.ofInstant(this, offset); }
  public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.ofInstant(this, zone); }

  public boolean isAfter(Instant other) {
    return seconds > other.seconds || seconds == other.seconds && nano > other.nano;
  }

  public boolean isBefore(Instant other) { return other.isAfter(this); }

  public Temporal adjustInto(Temporal other) {
    return other.with(ChronoField.INSTANT_SECONDS, seconds()).with(ChronoField.NANO_OF_SECOND, getNano());
  }

  public String toString() {
    if (!Known.is(seconds) || seconds < -62167219200L || isNearLimit()) return Arithmetic.anyText(20, 37);
    return Parts.show(Parsed.INSTANT, atOffset(ZoneOffset.UTC), 37);
  }

  //# for $Self: Instant
  //# include Seconds
  //# include Accessor
  //# include Moving
  //# end

  //# for $Self $Unit $UNIT: Instant Seconds SECONDS, Instant Millis MILLIS, Instant Nanos NANOS
  //# include Steps
  //# end
}
