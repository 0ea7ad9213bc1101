package model.java.time;

import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import model.jprecheck.Fail;
import model.jprecheck.Known;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.TimeText;

@SharedIdentity
public final class Duration implements TemporalAmount {
  public static final Duration ZERO = new Duration(0, 0);

  /** With at most so many seconds either way, the nanoseconds fit a {@code long}. */
  private static final long SHORT = 9_000_000_000L;

  private Duration(long seconds, int nano) {
    this.seconds = seconds;
    this.nano = nano;
  }

  private static Duration checked(long seconds, int nano) { return new Duration(seconds, nano); }
  private long seconds() { return seconds; }

  //# for $Unit $UNIT: Days DAYS, Hours HOURS, Minutes MINUTES, Seconds SECONDS, Millis MILLIS, Nanos NANOS
  public static Duration of$Unit(long amount) { return ZERO.moved(amount, Units.$UNIT); }
  public Duration plus$Unit(long amount) { return moved(amount, Units.$UNIT); }
  public Duration minus$Unit(long amount) { return movedBack(amount, Units.$UNIT); }
  //# end

  private Duration movedBack(long amount, int unit) {
    return amount == Long.MIN_VALUE ? moved(Long.MAX_VALUE, unit).moved(1, unit) : moved(-amount, unit);
  }

  public static Duration ofSeconds(long seconds, long nanos) { return normalized(seconds, nanos); }
  public static Duration of(long amount, TemporalUnit unit) { return ZERO.plus(amount, unit); }
  public Duration plus(long amount, TemporalUnit unit) { return moved(amount, Units.of(unit)); }
  public Duration minus(long amount, TemporalUnit unit) { return movedBack(amount, Units.of(unit)); }
  public Duration plus(Duration other) { return after(other.seconds, other.getNano()); }

  public Duration minus(Duration other) {
    if (other.seconds == Long.MIN_VALUE) return after(Long.MAX_VALUE, -other.getNano()).after(1, 0);
    return after(-other.seconds, -other.getNano());
  }

  public static Duration from(TemporalAmount amount) {
    Fail.ifNull(amount);
    if (amount instanceof Period) throw Refuse.unsupported();
    if (!(amount instanceof Duration)) Refuse.foreign();
    return (Duration) amount;
  }

  public static Duration between(Temporal start, Temporal end) {
    if (start instanceof LocalTime time) return ofNanos(time.unitsUntil(LocalTime.from(end), Units.NANOS));
    if (start instanceof OffsetTime time) return ofNanos(time.unitsUntil(OffsetTime.from(end), Units.NANOS));
    if (start instanceof LocalDateTime first) {
      LocalDateTime last = LocalDateTime.from(end);
      return difference(last.seconds() - first.seconds(), last.getNano() - first.getNano());
    }
    if ((Parts.fields(start) & Fields.INSTANT) == 0) return ofSeconds(start.until(end, ChronoUnit.SECONDS));
    Instant first = Instant.from(start);
    Instant last = Instant.from(start instanceof Instant ? end : OffsetDateTime.from(end));
    if (!(start instanceof Instant)) last.mayLackLocalTime();
    return difference(last.getEpochSecond() - first.getEpochSecond(), last.getNano() - first.getNano());
  }

  private static Duration difference(long seconds, int nanos) {
    return nanos < 0 ? new Duration(seconds - 1, nanos + 1000_000_000) : new Duration(seconds, nanos);
  }

  public static Duration parse(CharSequence source) {
    String text = Refuse.ifNoText(source);
    long days = TimeText.readAmount(text, true, 'D');
    if (days == TimeText.INVALID || days == TimeText.UNKNOWN && Model.anyBoolean()) throw Refuse.text(text);
    if (days == TimeText.UNKNOWN) return new Duration(Model.anyLong(), Arithmetic.any(0, 999_999_999));
    long minutes = (days * 24 + TimeText.readAmount(text, true, 'H')) * 60 + TimeText.readAmount(text, true, 'M');
    return ofSeconds(minutes * 60 + TimeText.readAmount(text, true, 'S'));
  }

  public long get(TemporalUnit unit) {
    if (unit != ChronoUnit.SECONDS && unit != ChronoUnit.NANOS) {
      if (unit != null) Units.of(unit);
      throw Refuse.unsupported();
    }
    return unit == ChronoUnit.SECONDS ? seconds : getNano();
  }

  public List<TemporalUnit> getUnits() {
    return Collections.unmodifiableList(Arrays.<TemporalUnit>asList(ChronoUnit.SECONDS, ChronoUnit.NANOS));
  }

  public long getSeconds() { return seconds; }
  public boolean isZero() { return seconds == 0 && nano == 0; }
  public boolean isNegative() { return seconds < 0; }
  public boolean isPositive() { return seconds > 0 || seconds == 0 && nano > 0; }
  public Duration withSeconds(long other) { return new Duration(other, nano); }

  public Duration withNanos(int other) {
    return new Duration(seconds, (int) Fields.checked(Fields.NANO_OF_SECOND, other));
  }

  public Duration abs() { return seconds < 0 ? negated() : this; }

  public Duration negated() {
    return getNano() == 0 ? new Duration(Math.negateExact(seconds), 0) : new Duration(-1 - seconds,
        1000_000_000 - nano);
  }

  // The two parts with one sign.
  private long signedSeconds() { return seconds < 0 && nano > 0 ? seconds + 1 : seconds; }
  private long signedNanos() { return seconds < 0 && nano > 0 ? getNano() - Civil.SECOND : getNano(); }

  public Duration multipliedBy(long factor) {
    long nanos = signedNanos();
    long whole = Math.addExact(Math.multiplyExact(signedSeconds(), factor), nanos * (factor / Civil.SECOND));
    return normalized(whole, nanos * (factor % Civil.SECOND));
  }

  public Duration dividedBy(long divisor) {
    long whole = signedSeconds();
    if (divisor == 0 || divisor == -1 && whole == Long.MIN_VALUE) throw Fail.arithmetic();
    if (divisor == 1) return this;
    if (divisor == -1) return negated();
    long rest = whole % divisor;
    if (Known.is(rest) && rest >= -SHORT && rest <= SHORT) {
      return normalized(whole / divisor, (rest * Civil.SECOND + signedNanos()) / divisor);
    }
    return normalized(whole / divisor, Arithmetic.any(seconds >= 0 && divisor > 0 ? 0 : -999_999_999, 999_999_999));
  }

  public long dividedBy(Duration divisor) {
    if (divisor.isZero()) throw Fail.arithmetic();
    if (isShort() && divisor.isShort()) {
      long nanos = divisor.seconds * Civil.SECOND + divisor.nano;
      if (nanos == 0) Model.halt();
      return (seconds * Civil.SECOND + nano) / nanos;
    }
    if (divisor.nano == 0 && divisor.seconds > 0) return signedSeconds() / divisor.seconds;
    if (divisor.seconds >= -1 && divisor.seconds <= 0 && Model.anyBoolean()) throw Fail.arithmetic();
    return Model.anyLong();
  }

  private boolean isShort() { return seconds >= -SHORT && seconds <= SHORT; }

  public Duration truncatedTo(TemporalUnit unit) {
    long length = Units.nanos(Units.of(unit));
    return plusNanos(-((seconds % 86400 * Civil.SECOND + getNano()) % length));
  }

  //# for $method $move: addTo plus, subtractFrom minus
  public Temporal $method(Temporal temporal) {
    if (seconds != 0) temporal = temporal.$move(seconds, ChronoUnit.SECONDS);
    return nano != 0 ? temporal.$move(getNano(), ChronoUnit.NANOS) : temporal;
  }

  //# end
  public long toDays() { return seconds / 86400; }
  public long toHours() { return seconds / 3600; }
  public long toMinutes() { return seconds / 60; }
  public long toSeconds() { return seconds; }
  public long toMillis() { return inUnitsOf(1000_000); }
  public long toNanos() { return inUnitsOf(1); }
  public long toDaysPart() { return toDays(); }
  public int toHoursPart() { return (int) (toHours() % 24); }
  public int toMinutesPart() { return (int) (toMinutes() % 60); }
  public int toSecondsPart() { return (int) (seconds % 60); }
  public int toMillisPart() { return getNano() / 1000_000; }
  public int toNanosPart() { return getNano(); }

  private long inUnitsOf(int length) {
    long perSecond = Civil.SECOND / length;
    // Older JDKs round down, and overflow a second sooner. Newer ones round towards zero.
    boolean agree = seconds >= 0 || nano % length == 0 && seconds >= Long.MIN_VALUE / perSecond;
    if (agree || Model.jdkAtMost(10) && Model.anyBoolean()) {
      return Math.addExact(Arithmetic.times(seconds, perSecond), getNano() / length);
    }
    return Math.addExact(Arithmetic.times(seconds + 1, perSecond), (getNano() - Civil.SECOND) / length);
  }

  public String toString() {
    if (!Known.is(seconds) || !Known.is(nano) || nano != 0) return Arithmetic.anyText(4, 40);
    if (seconds == 0) return "PT0S";
    return "PT".concat(part(toHours(), "H")).concat(part(toMinutesPart(), "M")).concat(part(toSecondsPart(), "S"));
  }

  static String part(long count, String letter) { return count == 0 ? "" : Long.toString(count).concat(letter); }

  //# for $Self: Duration
  //# include Seconds
  //# end
}
