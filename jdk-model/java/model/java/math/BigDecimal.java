package model.java.math;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** An integer and a scale, so it is exact as far as {@code BigInteger} is. */
@SharedIdentity
public class BigDecimal extends Number implements Comparable<BigDecimal> {
  public static final BigDecimal ZERO = new BigDecimal(0);
  public static final BigDecimal ONE = new BigDecimal(1);
  public static final BigDecimal TEN = new BigDecimal(10);

  /** Scales stay far from where they overflow. */
  private static final int SCALE_LIMIT = 100_000;

  private final BigInteger unscaled;
  private final int scale;

  public BigDecimal(int value) { this((long) value); }
  public BigDecimal(long value) { this(BigInteger.valueOf(value), 0); }
  public BigDecimal(BigInteger value) { this(value, 0); }
  public BigDecimal(double value) { this(valueOf(value)); }
  public BigDecimal(String text) { this(parse(text)); }
  private BigDecimal(BigDecimal other) { this(other.unscaled, other.scale); }

  public BigDecimal(BigInteger unscaled, int scale) {
    Fail.ifSubclass(this, BigDecimal.class);
    Fail.ifNull(unscaled);
    this.unscaled = unscaled;
    this.scale = moderate(scale);
  }

  private static int moderate(int scale) {
    if (scale < -SCALE_LIMIT || scale > SCALE_LIMIT) Model.open("a BigDecimal with a huge scale");
    return scale;
  }

  public static BigDecimal valueOf(long value) { return new BigDecimal(value); }

  public static BigDecimal valueOf(long value, int scale) {
    return new BigDecimal(BigInteger.valueOf(value), scale);
  }

  public static BigDecimal valueOf(double value) {
    if (!(value >= -Double.MAX_VALUE && value <= Double.MAX_VALUE)) throw Fail.numberFormat();
    BigInteger digits = BigInteger.any(4096);
    if (digits.signum() != (value > 0 ? 1 : value < 0 ? -1 : 0)) Model.halt();
    return new BigDecimal(digits, Any.between(-308, 1074));
  }

  private static BigDecimal parse(String text) {
    // Some JDKs read past the end, and give that failure as the cause.
    if (text.isEmpty()) throw Fail.wrapping(Fail.numberFormat());
    if (text.indexOf('e') >= 0 || text.indexOf('E') >= 0) Model.open("a BigDecimal's exponent");
    int point = text.indexOf('.');
    if (point < 0) return new BigDecimal(new BigInteger(text));
    String fraction = Model.substring(text, point + 1, text.length());
    if (fraction.startsWith("-") || fraction.startsWith("+")) throw Fail.numberFormat();
    String digits = Model.concat(Model.substring(text, 0, point), fraction);
    return new BigDecimal(new BigInteger(digits), fraction.length());
  }

  public int scale() { return scale; }
  public int signum() { return unscaled.signum(); }
  public BigInteger unscaledValue() { return unscaled; }
  public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale); }
  public BigDecimal abs() { return new BigDecimal(unscaled.abs(), scale); }
  public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }
  public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
  public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }
  public BigDecimal setScale(int scale) { return setScale(scale, RoundingMode.UNNECESSARY); }
  public BigDecimal divide(BigDecimal by, RoundingMode mode) { return divide(by, scale, mode); }
  public BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).unscaled; }
  public int intValue() { return toBigInteger().intValue(); }
  public long longValue() { return toBigInteger().longValue(); }
  public float floatValue() { return (float) Model.anyDouble(); }
  public double doubleValue() { return Model.anyDouble(); }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return scale == 0 ? unscaled.toString() : Any.nonEmptyString(); }
  public String toPlainString() { return toString(); }

  public BigDecimal setScale(int scale, RoundingMode mode) {
    return divide(new BigDecimal(1), scale, mode);
  }

  public BigDecimal add(BigDecimal other) {
    int common = Math.max(scale, other.scale);
    BigInteger ours = shifted(unscaled, common - scale);
    return new BigDecimal(ours.add(shifted(other.unscaled, common - other.scale)), common);
  }

  public BigDecimal multiply(BigDecimal other) {
    return new BigDecimal(unscaled.multiply(other.unscaled), scale + other.scale);
  }

  /** Whether the quotient has an end, and its scale, are left open. */
  public BigDecimal divide(BigDecimal other) {
    if (other.signum() == 0 || Model.anyBoolean()) throw Fail.arithmetic();
    Model.open("an exact division of BigDecimals is not modelled");
    return this;
  }

  public BigDecimal divide(BigDecimal other, int resultScale, RoundingMode mode) {
    Fail.ifNull(mode);
    if (other.signum() == 0) throw Fail.arithmetic();
    int shift = moderate(resultScale) - scale + other.scale;
    BigInteger dividend = shifted(unscaled, shift);
    BigInteger divisor = shifted(other.unscaled, -shift);
    if (divisor.signum() == 0) Model.halt();
    BigInteger quotient = dividend.divide(divisor);
    BigInteger rest = dividend.remainder(divisor).abs();
    if (rest.signum() == 0) return new BigDecimal(quotient, resultScale);
    int sign = dividend.signum() * divisor.signum();
    if (roundsAway(mode, sign, rest.add(rest).compareTo(divisor.abs()), quotient.testBit(0))) {
      quotient = quotient.add(BigInteger.valueOf(sign));
    }
    return new BigDecimal(quotient, resultScale);
  }

  private static boolean roundsAway(RoundingMode mode, int sign, int pastHalf, boolean isOdd) {
    if (mode == RoundingMode.UNNECESSARY) throw Fail.arithmetic();
    if (mode == RoundingMode.UP || mode == RoundingMode.DOWN) return mode == RoundingMode.UP;
    if (mode == RoundingMode.CEILING) return sign > 0;
    if (mode == RoundingMode.FLOOR) return sign < 0;
    if (pastHalf != 0) return pastHalf > 0;
    return mode == RoundingMode.HALF_UP || mode == RoundingMode.HALF_EVEN && isOdd;
  }

  private static BigInteger shifted(BigInteger value, int digits) {
    return digits <= 0 ? value : value.multiply(BigInteger.valueOf(10).pow(digits));
  }

  public int compareTo(BigDecimal other) { return subtract(other).signum(); }

  public boolean equals(Object other) {
    return other instanceof BigDecimal
        && scale == ((BigDecimal) other).scale
        && unscaled.equals(((BigDecimal) other).unscaled);
  }
}
