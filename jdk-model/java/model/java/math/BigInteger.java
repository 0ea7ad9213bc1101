package model.java.math;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** Exact while the number fits into a long. Of a larger one it keeps the sign and a bound. */
@SharedIdentity
public class BigInteger extends Number implements Comparable<BigInteger> {
  public static final BigInteger ZERO = valueOf(0);
  public static final BigInteger ONE = valueOf(1);
  public static final BigInteger TWO = valueOf(2);
  public static final BigInteger TEN = valueOf(10);

  /** Whether the magnitude is 2^63 or more. */
  private final boolean large;

  /** The number, or the sign of a large one. Never Long.MIN_VALUE. */
  private final long value;

  /** The magnitude has at most this many bits. */
  private final long bits;

  private BigInteger(boolean large, long value, long bits) {
    if (bits >= Integer.MAX_VALUE && Model.anyBoolean()) throw Fail.arithmetic();
    this.large = large;
    this.value = value;
    this.bits = bits > Integer.MAX_VALUE ? Integer.MAX_VALUE : bits;
  }

  public BigInteger(String text) { this(parse(text)); }

  private BigInteger(BigInteger other) {
    this(other.large, other.value, other.bits);
    Fail.ifSubclass(this, BigInteger.class);
  }

  private static BigInteger parse(String text) {
    int length = text.length();
    if (length <= 18) return valueOf(Long.parseLong(text));
    for (int i = 0; i < length; i++) {
      char c = Model.charAt(text, i);
      if (Character.digit(c, 10) < 0 && (i > 0 || c != '-' && c != '+')) throw Fail.numberFormat();
    }
    return any(4L * length);
  }

  public static BigInteger valueOf(long value) {
    return value == Long.MIN_VALUE ? large(-1, 64) : new BigInteger(false, value, 63);
  }

  private static BigInteger large(long sign, long bits) { return new BigInteger(true, sign, bits); }

  static BigInteger any(long bits) {
    return Model.anyBoolean() ? valueOf(Model.anyLong()) : large(Model.anyBoolean() ? 1 : -1, bits);
  }

  /** A number with that sign, or zero. */
  private static BigInteger anyTowards(int sign, long bits) {
    BigInteger result = any(bits);
    if (sign > 0 ? result.value < 0 : result.value > 0) Model.halt();
    return result;
  }

  public int signum() { return value < 0 ? -1 : value > 0 ? 1 : 0; }
  public BigInteger negate() { return new BigInteger(large, -value, bits); }
  public BigInteger abs() { return value < 0 ? negate() : this; }
  public BigInteger subtract(BigInteger other) { return add(other.negate()); }
  public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
  public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }

  public BigInteger add(BigInteger other) {
    long bound = Math.max(bits, other.bits) + 1;
    if (large || other.large) {
      if (signum() * other.signum() < 0) return any(bound);
      return large(large ? value : other.value, bound);
    }
    boolean overflows = other.value > 0
        ? value > Long.MAX_VALUE - other.value
        : value < -Long.MAX_VALUE - other.value;
    return overflows ? large(signum(), bound) : valueOf(value + other.value);
  }

  public BigInteger multiply(BigInteger other) {
    if (other.value == 0 || value == 0) return valueOf(0);
    if (large || other.large || Math.abs(value) > Long.MAX_VALUE / Math.abs(other.value)) {
      return large(signum() * other.signum(), bits + other.bits);
    }
    long product = value * other.value;
    if (product == 0) Model.halt();
    return valueOf(product);
  }

  public BigInteger divide(BigInteger other) {
    if (other.value == 0) throw Fail.arithmetic();
    if (large) return anyTowards(signum() * other.signum(), bits);
    return valueOf(other.large ? 0 : value / other.value);
  }

  public BigInteger remainder(BigInteger other) {
    if (other.value == 0) throw Fail.arithmetic();
    if (other.large) return large ? anyTowards(signum(), other.bits) : this;
    return valueOf((large ? value * (Model.anyLong() >>> 1) : value) % other.value);
  }

  public BigInteger mod(BigInteger modulus) {
    if (modulus.value <= 0) throw Fail.arithmetic();
    if (modulus.large) return !large && value >= 0 ? this : anyTowards(1, modulus.bits);
    long rest = remainder(modulus).value;
    return valueOf(rest < 0 ? rest + modulus.value : rest);
  }

  public BigInteger pow(int exponent) {
    if (exponent < 0) throw Fail.arithmetic();
    if (exponent == 0) return valueOf(1);
    long sign = value < 0 && exponent % 2 == 1 ? -1 : 1;
    if (!large && value >= -1 && value <= 1) return valueOf(value == 0 ? 0 : sign);
    if (large || exponent >= 63) return large(sign, bits * exponent);
    long base = Math.abs(value);
    if (base < 2) Model.halt();
    long power = 1;
    for (int i = 0; i < exponent; i++) {
      if (power > Long.MAX_VALUE / base) return large(sign, bits * exponent);
      power *= base;
      if (power < 1) Model.halt();
    }
    return valueOf(sign * power);
  }

  public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
    if (modulus.value <= 0 || exponent.value < 0 && Model.anyBoolean()) throw Fail.arithmetic();
    return any(modulus.bits).mod(modulus);
  }

  public BigInteger gcd(BigInteger other) {
    if (other.large || large) return anyTowards(1, Math.max(bits, other.bits));
    long left = Math.abs(value);
    for (long right = Math.abs(other.value); right != 0; ) {
      long rest = left % right;
      left = right;
      right = rest;
    }
    return valueOf(left);
  }

  public BigInteger shiftLeft(int distance) {
    if (distance < 0) Model.open("a negative shift of a BigInteger is not modelled");
    if (value == 0) return this;
    return distance < 63 ? multiply(valueOf(1L << distance)) : large(signum(), bits + distance);
  }

  public BigInteger shiftRight(int distance) {
    if (distance < 0) Model.open("a negative shift of a BigInteger is not modelled");
    return large ? anyTowards(signum(), bits) : valueOf(value >> Math.min(distance, 63));
  }

  public boolean testBit(int index) {
    if (index < 0) throw Fail.arithmetic();
    return large ? Model.anyBoolean() : (value >> Math.min(index, 63) & 1) != 0;
  }

  public int bitLength() {
    if (large) return Any.between(63, Integer.MAX_VALUE);
    return 64 - Long.numberOfLeadingZeros(value < 0 ? ~value : value);
  }

  public boolean isProbablePrime(int certainty) { return Model.anyBoolean(); }

  public int compareTo(BigInteger other) {
    if (!other.large) return large ? signum() : Long.compare(value, other.value);
    if (!large || value != other.value) return -other.signum();
    return Any.between(-1, 1);
  }

  public boolean equals(Object other) {
    return other instanceof BigInteger && compareTo((BigInteger) other) == 0;
  }

  public int hashCode() { return Model.anyInt(); }
  public int intValue() { return (int) longValue(); }
  public long longValue() { return large ? Model.anyLong() : value; }
  public float floatValue() { return large ? (float) Model.anyDouble() : value; }
  public double doubleValue() { return large ? Model.anyDouble() : value; }
  public String toString() { return large ? Any.nonEmptyString() : Long.toString(value); }
  public String toString(int radix) { return large ? toString() : Long.toString(value, radix); }

  public int intValueExact() {
    if (large || value < Integer.MIN_VALUE || value > Integer.MAX_VALUE) throw Fail.arithmetic();
    return (int) value;
  }

  public long longValueExact() {
    if (!large) return value;
    if (value < 0 && Model.anyBoolean()) return Long.MIN_VALUE;
    throw Fail.arithmetic();
  }
}
