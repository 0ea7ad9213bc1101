//# for $Box $type $parse: Float float parseFloat, Double double parseDouble
package model.java.lang;

import model.jprecheck.SharedIdentity;

/** A boxed floating-point number. The static methods on primitives have contracts. */
@SharedIdentity
public final class $Box extends java.lang.Number implements Comparable<$Box> {
  private final $type value;

  public $Box($type value) { this.value = value; }
  public $Box(String text) { value = java.lang.$Box.$parse(text); }

  public static $Box valueOf($type value) { return new $Box(value); }
  public static $Box valueOf(String text) { return new $Box(java.lang.$Box.$parse(text)); }

  public byte byteValue() { return (byte) value; }
  public short shortValue() { return (short) value; }
  public int intValue() { return (int) value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return (float) value; }
  public double doubleValue() { return (double) value; }

  public int hashCode() { return java.lang.$Box.hashCode(value); }
  public String toString() { return java.lang.$Box.toString(value); }
  public int compareTo($Box other) { return java.lang.$Box.compare(value, other.value); }
  public boolean isNaN() { return value != value; }
  public boolean isInfinite() { return java.lang.$Box.isInfinite(value); }

  public boolean equals(Object other) {
    return other instanceof $Box && java.lang.$Box.compare(value, (($Box) other).value) == 0;
  }
}
