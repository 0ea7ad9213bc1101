//# for $Box $type $parse:
//#   Byte byte parseByte, Short short parseShort, Integer int parseInt, Long long parseLong
package model.java.lang;

import model.jprecheck.Numbers;
import model.jprecheck.SharedIdentity;

/** A boxed integer. The static methods on primitives have contracts. */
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

  public static $Box valueOf(String text, int radix) {
    return new $Box(java.lang.$Box.$parse(text, radix));
  }

  public boolean equals(Object other) {
    return other instanceof $Box && value == (($Box) other).value;
  }

  public static $Box decode(String text) {
    return new $Box(($type) Numbers.decode(text, java.lang.$Box.MIN_VALUE, java.lang.$Box.MAX_VALUE));
  }
}
