package model.java.math;

import java.util.Random;
import model.jprecheck.Any;
import model.jprecheck.BigDecimals;
import model.jprecheck.BigIntegers;
import model.jprecheck.Bytes;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Numerals;
import model.jprecheck.SharedIdentity;

/**
 * Small numbers are computed as {@code long}s, so proofs know their ranges and relations. Others are
 * computed on their digits, which is exact if those are known; if not, the sign and a size remain.
 */
@SharedIdentity
public class BigInteger extends Number implements Comparable<BigInteger> {
  public static final BigInteger ZERO = valueOf(0);
  public static final BigInteger ONE = valueOf(1);
  public static final BigInteger TWO = valueOf(2);
  public static final BigInteger TEN = valueOf(10);

  /** Sums of two numbers below this do not overflow. */
  private static final long SMALL = 1L << 62;

  /** The nearest {@code long}. */
  final long value;

  // These are not final, because they may differ between two objects that are one on a JVM.
  /** The number in decimal, or null if it is {@code value}. */
  private String digits;

  /** See {@link Sizes}. */
  long size;

  private BigInteger(long value, String digits, long size) {
    this.value = value;
    this.digits = digits;
    this.size = size;
  }

  private BigInteger(BigInteger other) {
    this(other.value, other.digits, other.size);
    Fail.ifSubclass(this, BigInteger.class);
  }

  public BigInteger(String text) { this(parse(text, 10)); }
  public BigInteger(String text, int radix) { this(parse(text, radix)); }
  public BigInteger(byte[] bytes) { this(ofSigned(bytes, 0, bytes.length)); }
  public BigInteger(byte[] bytes, int from, int count) { this(ofSigned(bytes, from, count)); }
  public BigInteger(int sign, byte[] bytes) { this(ofMagnitude(sign, bytes, 0, bytes.length)); }
  public BigInteger(int sign, byte[] bytes, int from, int count) { this(ofMagnitude(sign, bytes, from, count)); }
  public BigInteger(int bits, Random random) { this(draw(bits, random)); }
  public BigInteger(int bits, int certainty, Random random) { this(probablePrime(bits, random)); }

  public static BigInteger valueOf(long value) { return new BigInteger(value, null, Sizes.LONG); }

  static BigInteger of(String digits, long size) {
    long value = BigIntegers.saturated(digits);
    return new BigInteger(value, digits, BigIntegers.sizeOr(size, value, digits, 0));
  }

  /** A number with at most this many digits. */
  static BigInteger ofFewDigits(String digits, long count) {
    BigInteger number = of(digits, Math.max(count, Sizes.LONG));
    if (count > 18) return number;
    long limit = count > 9 ? 999_999_999_999_999_999L : 999_999_999;
    if (number.value > limit || number.value < -limit) Model.halt();
    return number;
  }

  private static BigInteger parse(String text, int radix) {
    int length = text.length();
    if (radix < 2 || radix > 36) throw Fail.numberFormat();
    long size = Sizes.checked(radix <= 10 ? length : 2L * length);
    if (!Numerals.isInteger(text, radix)) throw Fail.numberFormat();
    BigInteger number = ofFewDigits(BigIntegers.parse(text, radix), size);
    if (number.value < 0 && !text.startsWith("-")) Model.halt();
    return number;
  }

  private static BigInteger ofSigned(byte[] bytes, int from, int count) {
    if (bytes.length == 0) throw Fail.numberFormat();
    Fail.ifOutside(from, count, bytes.length);
    if (count == 0) Model.open("JDKs differ on a BigInteger of no bytes");
    return ofFewDigits(BigIntegers.ofSignedBytes(Bytes.text(bytes, from, count)), Sizes.checked(3L * count));
  }

  private static BigInteger ofMagnitude(int sign, byte[] bytes, int from, int count) {
    if (sign < -1 || sign > 1) throw Fail.numberFormat();
    Fail.ifOutside(from, count, bytes.length);
    String digits = BigIntegers.ofUnsignedBytes(Bytes.text(bytes, from, count));
    BigInteger magnitude = ofFewDigits(digits, Sizes.checked(3L * count)).notNegative();
    if (sign == 0 && magnitude.value != 0) throw Fail.numberFormat();
    return sign < 0 ? magnitude.negate() : magnitude;
  }

  private static BigInteger draw(int bits, Random random) {
    if (bits < 0) throw Fail.argument();
    if (bits == 0) return valueOf(0);
    byte[] bytes = new byte[(bits - 1) / 8 + 1];
    random.nextBytes(bytes);
    bytes[0] &= (byte) (0xFF >> (-bits & 7));
    return ofMagnitude(1, bytes, 0, bytes.length);
  }

  public static BigInteger probablePrime(int bits, Random random) {
    if (bits < 2) throw Fail.arithmetic();
    if (!(random instanceof java.util.concurrent.ThreadLocalRandom) && random.getClass() != Random.class) {
      Fail.ifSubclass(random, java.security.SecureRandom.class);
    }
    // This stands for any number of draws.
    random.nextBytes(new byte[1]);
    BigInteger prime = of(Any.nonEmptyString(), Sizes.checked(4L * bits));
    if (prime.value < 2) Model.halt();
    return prime;
  }

  boolean isSmall() { return value > -SMALL && value < SMALL; }
  private boolean isExact() { return digits == null || value > Long.MIN_VALUE && value < Long.MAX_VALUE; }
  String digits() { return digits == null ? Long.toString(value) : digits; }
  BigInteger withSize(long size) { return new BigInteger(value, digits, size); }
  long sizeOr(long bound, int scale) { return BigIntegers.sizeOr(bound, value, digits, scale); }

  private BigInteger notNegative() {
    if (value < 0) Model.halt();
    return this;
  }

  /** States that the sign is that of the product of the two, or else zero if that is allowed. */
  BigInteger signedAs(long left, long right, boolean mayVanish) {
    if (left == 0 || right == 0) {
      if (value != 0) Model.halt();
    } else if (left > 0 ? right > 0 : right < 0) {
      if (value < (mayVanish ? 0 : 1)) Model.halt();
    } else if (value > (mayVanish ? 0 : -1)) {
      Model.halt();
    }
    return this;
  }

  /** States that it lies from zero to below the modulus. */
  private BigInteger below(BigInteger modulus) {
    if (value < 0 || value > modulus.value) Model.halt();
    if (modulus.isSmall() && value >= modulus.value) Model.halt();
    return this;
  }

  // The operations that BigDecimal shares. The caller has checked the size of the result.

  BigInteger plus(BigInteger other, long size) {
    if (isSmall() && other.isSmall()) return valueOf(value + other.value);
    BigInteger sum = of(BigIntegers.sum(digits(), other.digits()), size);
    sum.liesBeyond(value, other.value >= 0);
    sum.liesBeyond(other.value, value >= 0);
    return sum;
  }

  BigInteger minus(BigInteger other, long size) {
    int order = compareTo(other);
    if (order == 0) return valueOf(0);
    if (isSmall() && other.isSmall()) return valueOf(value - other.value).signedAs(order, 1, false);
    BigInteger difference = of(BigIntegers.difference(digits(), other.digits()), size);
    difference.liesBeyond(value, other.value <= 0);
    return difference.signedAs(order, 1, false);
  }

  private void liesBeyond(long start, boolean isUpwards) {
    if (isUpwards) {
      if (value < start) Model.halt();
    } else if (value > start) {
      Model.halt();
    }
  }

  BigInteger times(BigInteger other, long size) {
    if (other.value == 0 || value == 0) return valueOf(0);
    boolean fits = isSmall() && other.isSmall() && Math.abs(value) <= SMALL / Math.abs(other.value);
    BigInteger product = fits ? valueOf(value * other.value) : of(BigIntegers.product(digits(), other.digits()), size);
    return product.signedAs(value, other.value, false);
  }

  BigInteger timesPowerOfTen(int exponent) {
    if (exponent <= 0) return this;
    if (exponent <= 18) return times(valueOf(BigIntegers.powerOfTen(exponent)), Sizes.AMPLE);
    return of(BigIntegers.timesPowerOfTen(digits(), exponent), Sizes.AMPLE).signedAs(value, 1, false);
  }

  /** The divisor is not zero. */
  BigInteger over(BigInteger divisor, int mode, long size) {
    long by = divisor.value;
    if (by == 0) Model.halt();
    if (!isSmall() || !divisor.isSmall()) {
      return of(BigIntegers.quotient(digits(), divisor.digits(), mode), size).signedAs(value, by, true);
    }
    long quotient = value / by;
    if (mode != BigDecimal.ROUND_DOWN && value % by != 0) {
      if (mode == BigDecimal.ROUND_UNNECESSARY) throw Fail.arithmetic();
      if (BigIntegers.roundsAway(value, by, mode)) quotient += (value > 0 ? by > 0 : by < 0) ? 1 : -1;
    }
    return valueOf(quotient).signedAs(value, by, true);
  }

  public int signum() { return value < 0 ? -1 : value > 0 ? 1 : 0; }
  public BigInteger abs() { return value < 0 ? negate() : this; }
  public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
  public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
  public BigInteger add(BigInteger other) { return plus(other, Sizes.checked(Sizes.ofSum(size, other.size))); }
  public BigInteger subtract(BigInteger other) { return minus(other, Sizes.checked(Sizes.ofSum(size, other.size))); }
  public BigInteger multiply(BigInteger other) { return times(other, Sizes.checked(size + other.size + 1)); }
  public BigInteger parallelMultiply(BigInteger other) { return multiply(other); }
  public BigInteger[] divideAndRemainder(BigInteger by) { return new BigInteger[] {divide(by), remainder(by)}; }

  public BigInteger negate() {
    if (isSmall()) return valueOf(-value);
    return of(BigIntegers.difference("0", digits()), size).signedAs(value, -1, false);
  }

  public BigInteger divide(BigInteger other) {
    checkDivision(other);
    return over(other, BigDecimal.ROUND_DOWN, size);
  }

  private void checkDivision(BigInteger divisor) {
    if (divisor.value == 0) throw Fail.arithmetic();
    Sizes.checked(size);
  }

  public BigInteger remainder(BigInteger other) {
    checkDivision(other);
    long by = other.value;
    if (by == 0) Model.halt();
    if (isSmall() && other.isSmall()) return valueOf(value % by);
    BigInteger rest = of(BigIntegers.remainder(digits(), other.digits()), other.size).signedAs(value, 1, true);
    if (other.isSmall() && (rest.value >= Math.abs(by) || rest.value <= -Math.abs(by))) Model.halt();
    return rest;
  }

  public BigInteger mod(BigInteger modulus) {
    if (modulus.value <= 0) throw Fail.arithmetic();
    Sizes.checked(size);
    if (isSmall() && modulus.isSmall()) return valueOf(Math.floorMod(value, modulus.value));
    return of(BigIntegers.modulo(digits(), modulus.digits()), modulus.size).below(modulus);
  }

  public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
    if (modulus.value <= 0) throw Fail.arithmetic();
    Sizes.checked(size + 2 * modulus.size);
    BigInteger base = exponent.value < 0 ? modInverse(modulus) : this;
    String power = BigIntegers.modularPower(base.digits(), exponent.abs().digits(), modulus.digits());
    return of(power, modulus.size).below(modulus);
  }

  public BigInteger modInverse(BigInteger modulus) {
    if (modulus.value <= 0) throw Fail.arithmetic();
    Sizes.checked(size + 2 * modulus.size);
    return of(BigIntegers.modularInverse(digits(), modulus.digits()), modulus.size).below(modulus);
  }

  public BigInteger pow(int exponent) {
    if (exponent < 0) throw Fail.arithmetic();
    return power(exponent, Sizes.checked((size + 1) * exponent));
  }

  BigInteger power(int exponent, long size) {
    if (exponent == 0) return valueOf(1);
    BigInteger power = of(BigIntegers.power(digits(), exponent), size);
    return power.signedAs(value, exponent % 2 == 0 ? value : 1, false);
  }

  public BigInteger gcd(BigInteger other) {
    if (other.value == 0) return abs().withSize(size);
    if (value == 0) return other.abs().withSize(other.size);
    Sizes.checked(Math.max(size, other.size));
    BigInteger divisor = of(BigIntegers.gcd(digits(), other.digits()), Math.min(size, other.size));
    if (divisor.value < 1) Model.halt();
    if (isSmall() && divisor.value > Math.abs(value)) Model.halt();
    return divisor;
  }

  public BigInteger sqrt() {
    if (value < 0) throw Fail.arithmetic();
    BigInteger root = of(BigIntegers.squareRoot(digits()), Sizes.checked(size)).signedAs(value, 1, false);
    if (root.value > value) Model.halt();
    return root;
  }

  public BigInteger[] sqrtAndRemainder() {
    BigInteger root = sqrt();
    return new BigInteger[] {root, minus(root.times(root, size), size).notNegative()};
  }

  public boolean isProbablePrime(int certainty) {
    if (certainty <= 0) return true;
    Sizes.checked(3 * size);
    return (value > 1 || value < -1) && BigIntegers.isPrime(digits(), certainty);
  }

  public BigInteger nextProbablePrime() {
    if (value < 0) throw Fail.arithmetic();
    Sizes.checked(5 * size);
    BigInteger prime = of(BigIntegers.nextPrime(digits()), size + 1);
    if (prime.value < 2 || prime.value < value) Model.halt();
    return prime;
  }

  public BigInteger shiftLeft(int distance) { return distance < 0 ? halved(-(long) distance) : doubled(distance); }
  public BigInteger shiftRight(int distance) { return distance < 0 ? doubled(-(long) distance) : halved(distance); }

  private BigInteger doubled(long times) {
    if (value == 0) return valueOf(0);
    if (times >= Integer.MAX_VALUE) throw Fail.arithmetic();
    long grown = Sizes.checked(size + times / 3 + 1);
    if (times < 62) return times(valueOf(1L << times), grown);
    return of(BigIntegers.shiftLeft(digits(), (int) times), grown).signedAs(value, 1, false);
  }

  private BigInteger halved(long times) {
    if (isSmall()) return valueOf(value >> Math.min(times, 63));
    int distance = (int) Math.min(times, Integer.MAX_VALUE);
    return of(BigIntegers.shiftRight(digits(), distance), size).signedAs(value, 1, value > 0);
  }

  public BigInteger and(BigInteger other) {
    if (isExact() && other.isExact()) return valueOf(value & other.value);
    return bitwise(BigIntegers.and(digits(), other.digits()), other, value < 0 && other.value < 0);
  }

  public BigInteger or(BigInteger other) {
    if (isExact() && other.isExact()) return valueOf(value | other.value);
    return bitwise(BigIntegers.or(digits(), other.digits()), other, value < 0 || other.value < 0);
  }

  public BigInteger xor(BigInteger other) {
    if (isExact() && other.isExact()) return valueOf(value ^ other.value);
    return bitwise(BigIntegers.xor(digits(), other.digits()), other, value < 0 != other.value < 0);
  }

  private BigInteger bitwise(String digits, BigInteger other, boolean isNegative) {
    BigInteger result = of(digits, Sizes.checked(Math.max(size, other.size) + 1));
    result.liesBeyond(isNegative ? -1 : 0, !isNegative);
    return result;
  }

  public BigInteger not() { return isExact() ? valueOf(~value) : valueOf(-1).subtract(this); }
  public BigInteger andNot(BigInteger other) { return and(other.not()); }
  public BigInteger setBit(int index) { return or(bit(index)); }
  public BigInteger flipBit(int index) { return xor(bit(index)); }
  public BigInteger clearBit(int index) { return andNot(bit(index)); }

  private static BigInteger bit(int index) {
    if (index < 0) throw Fail.arithmetic();
    if (index < Integer.MAX_VALUE) return valueOf(1).doubled(index);
    Model.open("the last bit of a BigInteger is not modelled");
    return null;
  }

  public boolean testBit(int index) {
    if (index < 0) throw Fail.arithmetic();
    return (halved(index).longValue() & 1) != 0;
  }

  public int bitLength() {
    if (isExact()) return 64 - Long.numberOfLeadingZeros(value < 0 ? ~value : value);
    int length = fewerThanBits(BigIntegers.bitLength(digits));
    if (length < 63) Model.halt();
    return length;
  }

  public int bitCount() { return fewerThanBits(BigIntegers.bitCount(digits())); }
  public int getLowestSetBit() { return value == 0 ? -1 : fewerThanBits(BigIntegers.lowestSetBit(digits())); }

  private int fewerThanBits(int count) {
    if (count > 4 * size + 4) Model.halt();
    return count;
  }

  public int compareTo(BigInteger other) {
    if (value != other.value) return value < other.value ? -1 : 1;
    if (isExact() && other.isExact()) return 0;
    int order = BigIntegers.compare(digits(), other.digits());
    // Of two numbers at or beyond an end of long, one that is a long is the nearer to zero.
    if (other.digits == null && (value > 0 ? order < 0 : order > 0)) Model.halt();
    if (digits == null && (value > 0 ? order > 0 : order < 0)) Model.halt();
    return order;
  }

  public boolean equals(Object other) { return other instanceof BigInteger && compareTo((BigInteger) other) == 0; }
  public int hashCode() { return BigIntegers.hash(digits()); }
  public int intValue() { return (int) longValue(); }
  public long longValue() { return isExact() ? value : BigIntegers.lowBits(digits); }
  public String toString() { return isExact() ? Long.toString(value) : toString(10); }

  //# for $type $Type $digits: float Float 37, double Double 307
  public $type $typeValue() {
    if (isExact()) return value;
    $type near = BigDecimals.to$Type(BigDecimals.of(digits, 0));
    if (value > 0 ? !(near >= value) : !(near <= value)) Model.halt();
    if (size <= $digits && (near > $Type.MAX_VALUE || near < -$Type.MAX_VALUE)) Model.halt();
    return near;
  }
  //# end

  public String toString(int radix) {
    if (isExact()) return Long.toString(value, radix);
    if (radix != 10) Sizes.checked(4 * size);
    String text = BigIntegers.format(digits, radix < 2 || radix > 36 ? 10 : radix);
    if (text.length() > (radix < 10 ? 4 * size : size) + 5) Model.halt();
    return text;
  }

  public byte[] toByteArray() {
    String bytes = BigIntegers.toBytes(digits());
    if (bytes.length() > size / 2 + 2) Model.halt();
    return Bytes.of(bytes);
  }

  //# for $type $Box: byte Byte, short Short, int Integer
  public $type $typeValueExact() {
    if (value < $Box.MIN_VALUE || value > $Box.MAX_VALUE) throw Fail.arithmetic();
    return ($type) value;
  }
  //# end

  public long longValueExact() {
    if (!isExact() && BigIntegers.bitLength(digits) > 63) throw Fail.arithmetic();
    return value;
  }
}
