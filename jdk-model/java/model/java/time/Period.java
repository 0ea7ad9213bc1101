package model.java.time;

import java.time.chrono.ChronoLocalDate;
import java.time.chrono.IsoChronology;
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
public final class Period implements TemporalAmount {
  public static final Period ZERO = new Period(0, 0, 0);

  private final int years;
  private final int months;
  private final int days;

  private Period(int years, int months, int days) {
    this.years = years;
    this.months = months;
    this.days = days;
  }

  private static Period fitting(long years, long months, long days) {
    return new Period(Math.toIntExact(years), Math.toIntExact(months), Math.toIntExact(days));
  }

  public static Period of(int years, int months, int days) { return new Period(years, months, days); }
  public static Period ofYears(int years) { return new Period(years, 0, 0); }
  public static Period ofMonths(int months) { return new Period(0, months, 0); }
  public static Period ofWeeks(int weeks) { return fitting(0, 0, weeks * 7L); }
  public static Period ofDays(int days) { return new Period(0, 0, days); }
  public static Period between(LocalDate start, LocalDate end) { return start.until((ChronoLocalDate) (Object) end); }

  public static Period from(TemporalAmount amount) {
    Fail.ifNull(amount);
    if (amount instanceof Duration) throw Refuse.value();
    if (!(amount instanceof Period)) Refuse.foreign();
    return (Period) amount;
  }

  public static Period parse(CharSequence source) {
    String text = Refuse.ifNoText(source);
    long years = TimeText.readAmount(text, false, 'Y');
    if (years == TimeText.INVALID || years == TimeText.UNKNOWN && Model.anyBoolean()) throw Refuse.text(text);
    if (years == TimeText.UNKNOWN) {
      // Too many weeks are no parse error.
      if (Model.anyBoolean()) throw Fail.arithmetic();
      return new Period(Model.anyInt(), Model.anyInt(), Model.anyInt());
    }
    long days = TimeText.readAmount(text, false, 'W') * 7 + TimeText.readAmount(text, false, 'D');
    return fitting(years, TimeText.readAmount(text, false, 'M'), days);
  }

  public long get(TemporalUnit unit) {
    int number = unit == null ? Units.FOREVER : Units.of(unit);
    if (number != Units.YEARS && number != Units.MONTHS && number != Units.DAYS) throw Refuse.unsupported();
    return number == Units.YEARS ? years : number == Units.MONTHS ? months : days;
  }

  public List<TemporalUnit> getUnits() {
    return Collections.unmodifiableList(Arrays.<TemporalUnit>asList(ChronoUnit.YEARS, ChronoUnit.MONTHS,
        ChronoUnit.DAYS));
  }

  public IsoChronology getChronology() { return IsoChronology.INSTANCE; }
  public int getYears() { return years; }
  public int getMonths() { return months; }
  public int getDays() { return days; }
  public long toTotalMonths() { return years * 12L + months; }
  public boolean isZero() { return years == 0 && months == 0 && days == 0; }
  public boolean isNegative() { return years < 0 || months < 0 || days < 0; }
  public Period withYears(int other) { return new Period(other, months, days); }
  public Period withMonths(int other) { return new Period(years, other, days); }
  public Period withDays(int other) { return new Period(years, months, other); }
  public Period negated() { return multipliedBy(-1); }
  public Period normalized() { return fitting(toTotalMonths() / 12, toTotalMonths() % 12, days); }
  public Period multipliedBy(int by) { return fitting((long) years * by, (long) months * by, (long) days * by); }

  //# for $move $sign $method: plus + addTo, minus - subtractFrom
  // A sum that wraps fits an int no more than the true one.
  public Period $moveYears(long amount) { return fitting(years $sign amount, months, days); }
  public Period $moveMonths(long amount) { return fitting(years, months $sign amount, days); }
  public Period $moveDays(long amount) { return fitting(years, months, days $sign amount); }

  public Period $move(TemporalAmount amount) {
    Period other = from(amount);
    return fitting((long) years $sign other.years, (long) months $sign other.months, (long) days $sign other.days);
  }

  public Temporal $method(Temporal temporal) {
    Parts.fields(temporal);
    if (months == 0 && years != 0) temporal = temporal.$move(years, ChronoUnit.YEARS);
    else if (toTotalMonths() != 0) temporal = temporal.$move(toTotalMonths(), ChronoUnit.MONTHS);
    return days != 0 ? temporal.$move(days, ChronoUnit.DAYS) : temporal;
  }

  //# end
  public int hashCode() { return years + (months << 8 | months >>> 24) + (days << 16 | days >>> 16); }

  public boolean equals(Object other) {
    return other instanceof Period it && years == it.years && months == it.months && days == it.days;
  }

  public String toString() {
    if (!Known.is(years) || !Known.is(months) || !Known.is(days)) return Arithmetic.anyText(3, 37);
    if (isZero()) return "P0D";
    return "P".concat(Duration.part(years, "Y")).concat(Duration.part(months, "M")).concat(Duration.part(days, "D"));
  }
}
