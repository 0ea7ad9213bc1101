package model.java.time.temporal;

import java.time.temporal.TemporalField;
import model.java.time.Arithmetic;
import model.java.time.Refuse;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class ValueRange {
  private final long least;
  private final long largestLeast;
  private final long smallestGreatest;
  private final long greatest;

  private ValueRange(long least, long largestLeast, long smallestGreatest, long greatest) {
    this.least = least;
    this.largestLeast = largestLeast;
    this.smallestGreatest = smallestGreatest;
    this.greatest = greatest;
  }

  public static ValueRange of(long least, long greatest) { return of(least, least, greatest, greatest); }
  public static ValueRange of(long least, long smallest, long greatest) { return of(least, least, smallest, greatest); }

  public static ValueRange of(long least, long largestLeast, long smallestGreatest, long greatest) {
    if (least > largestLeast || smallestGreatest > greatest || largestLeast > greatest) throw Fail.argument();
    // Only newer JDKs check this.
    if (least > smallestGreatest && Model.anyBoolean()) throw Fail.argument();
    return new ValueRange(least, largestLeast, smallestGreatest, greatest);
  }

  public long getMinimum() { return least; }
  public long getLargestMinimum() { return largestLeast; }
  public long getSmallestMaximum() { return smallestGreatest; }
  public long getMaximum() { return greatest; }
  public boolean isFixed() { return least == largestLeast && smallestGreatest == greatest; }
  public boolean isIntValue() { return least >= Integer.MIN_VALUE && greatest <= Integer.MAX_VALUE; }
  public boolean isValidValue(long value) { return value >= least && value <= greatest; }
  public boolean isValidIntValue(long value) { return isIntValue() && isValidValue(value); }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return Arithmetic.anyText(5, 86); }

  public long checkValidValue(long value, TemporalField field) {
    if (!isValidValue(value)) throw refusal(field);
    return value;
  }

  public int checkValidIntValue(long value, TemporalField field) {
    if (!isValidIntValue(value)) throw refusal(field);
    return (int) value;
  }

  private static RuntimeException refusal(TemporalField field) {
    if (field != null) field.toString();
    return Refuse.value();
  }

  public boolean equals(Object other) {
    return other instanceof ValueRange it && least == it.least && largestLeast == it.largestLeast
        && smallestGreatest == it.smallestGreatest && greatest == it.greatest;
  }
}
