package model.java.math;

import model.jprecheck.Any;
import model.jprecheck.BigDecimals;
import model.jprecheck.BigIntegers;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Numerals;
import model.jprecheck.SharedIdentity;

/**
 * An integer and a scale. Arithmetic on <em>moderate</em> numbers overflows nowhere inside a JDK. On
 * others it may throw, or give any result.
 */
@SharedIdentity
public class BigDecimal extends Number implements Comparable<BigDecimal> {
  public static final BigDecimal ZERO = valueOf(0);
  public static final BigDecimal ONE = valueOf(1);
  public static final BigDecimal TWO = valueOf(2);
  public static final BigDecimal TEN = valueOf(10);

  public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3;
  public static final int ROUND_HALF_UP = 4, ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;

  /** The greatest moderate size, scale and precision. A division works on some ten times as many digits. */
  private static final int MODERATE = 20_000_000;

  /** Every JDK refuses a number with this many more digits. */
  private static final int TOO_MANY_DIGITS = 720_000_000;

  private final BigInteger unscaled;
  private final int scale;

  /** Of the number itself, so a change of scale leaves it alone. See {@link Sizes}. */
  private long size;

  private BigDecimal(BigInteger unscaled, int scale, long size) {
    this.unscaled = unscaled;
    this.scale = scale;
    this.size = unscaled.sizeOr(size, scale);
  }

  private BigDecimal(BigDecimal other) {
    Fail.ifSubclass(this, BigDecimal.class);
    unscaled = other.unscaled;
    scale = other.scale;
    size = other.size;
  }

  //# for $type $make: int valueOf, long valueOf, double exactly, String parse, BigInteger of
  public BigDecimal($type value) { this($make(value)); }
  public BigDecimal($type value, MathContext context) { this($make(value).round(context)); }
  //# end

  public BigDecimal(BigInteger unscaled, int scale) { this(of(unscaled, scale)); }
  public BigDecimal(BigInteger unscaled, int scale, MathContext context) { this(of(unscaled, scale).round(context)); }
  public BigDecimal(char[] text) { this(parse(text, 0, text.length)); }
  public BigDecimal(char[] text, MathContext context) { this(parse(text, 0, text.length).round(context)); }
  public BigDecimal(char[] text, int from, int count) { this(parse(text, from, count)); }

  public BigDecimal(char[] text, int from, int count, MathContext context) {
    this(parse(text, from, count).round(context));
  }

  public static BigDecimal valueOf(long value) { return valueOf(value, 0); }
  public static BigDecimal valueOf(long value, int scale) { return of(BigInteger.valueOf(value), scale); }

  private static BigDecimal of(BigInteger value) { return of(value, 0); }

  private static BigDecimal of(BigInteger unscaled, int scale) {
    return new BigDecimal(unscaled, scale, unscaled.size - scale);
  }

  /** A result of {@link BigDecimals}, with bounds on its scale and its size. */
  private static BigDecimal read(String number, long leastScale, long greatestScale, long size) {
    BigInteger unscaled = BigInteger.of(BigDecimals.unscaled(number), Sizes.AMPLE);
    return new BigDecimal(unscaled, scaleOf(number, leastScale, greatestScale), size);
  }

  private static int scaleOf(String number, long least, long greatest) {
    int scale = BigDecimals.scale(number);
    if (scale < least || scale > greatest) Model.halt();
    return scale;
  }

  private String written() { return BigDecimals.of(unscaled.digits(), scale); }

  public static BigDecimal valueOf(double value) {
    requireFinite(value);
    String number = BigDecimals.parse(Double.toString(value));
    BigInteger unscaled = BigInteger.of(BigDecimals.unscaled(number), Sizes.LONG + 2);
    return new BigDecimal(unscaled, scaleOf(number, -308, 345), sizeOf(value)).signedAs(value);
  }

  private static BigDecimal exactly(double value) {
    requireFinite(value);
    return read(BigDecimals.ofDouble(value), 0, 1074, sizeOf(value)).signedAs(value);
  }

  private static void requireFinite(double value) {
    if (!(value >= -Double.MAX_VALUE && value <= Double.MAX_VALUE)) throw Fail.numberFormat();
  }

  private static long sizeOf(double value) { return value > -1e19 && value < 1e19 ? Sizes.LONG : 309; }

  private BigDecimal signedAs(double value) { return signedAs(value > 0 ? 1 : value < 0 ? -1 : 0, 1, false); }

  private BigDecimal signedAs(long left, long right, boolean mayVanish) {
    unscaled.signedAs(left, right, mayVanish);
    return this;
  }

  private static BigDecimal parse(char[] text, int from, int count) {
    if (text == null && (from < 0 || count < 0) && Model.anyBoolean()) throw Fail.wrapping(Fail.numberFormat());
    if (Fail.outside(from, count, text.length)) throw Fail.wrapping(Fail.numberFormat());
    return parse(Model.stringOf(text, from, count));
  }

  private static BigDecimal parse(String text) {
    int length = text.length();
    if (!Numerals.isDecimal(text)) {
      // Some JDKs read past the end, and give that failure as the cause.
      throw length == 0 || Numerals.hasExponent(text) ? Fail.wrapping(Fail.numberFormat()) : Fail.numberFormat();
    }
    String number = BigDecimals.parse(text);
    BigInteger unscaled = BigInteger.ofFewDigits(BigDecimals.unscaled(number), Sizes.checked(length));
    if (unscaled.value < 0 && !text.startsWith("-")) Model.halt();
    if (Numerals.hasExponent(text)) return of(unscaled, BigDecimals.scale(number));
    return new BigDecimal(unscaled, scaleOf(number, 0, length - 1L), length);
  }

  private static boolean isModerate(int scale) { return scale >= -MODERATE && scale <= MODERATE; }
  private boolean isModerate() { return isModerate(scale) && (size <= MODERATE || unscaled.isSmall()); }

  /** The size of a moderate number. */
  private long size() { return size <= MODERATE ? size : Sizes.LONG - scale; }

  /** The outcome of an operation on numbers that are not moderate. */
  private static BigDecimal vast(int scale) {
    Sizes.mayOverflow();
    return of(BigInteger.of(Any.nonEmptyString(), Sizes.GREATEST), scale);
  }

  private static BigDecimal vast() { return vast(Model.anyInt()); }

  private void refuseIfTooLong(int newScale) {
    if (unscaled.value != 0 && (long) newScale - scale > TOO_MANY_DIGITS) throw Fail.arithmetic();
  }

  /** The unscaled value for a scale that is no smaller. */
  private BigInteger at(int newScale) { return unscaled.timesPowerOfTen(newScale - scale); }

  public int scale() { return scale; }
  public int signum() { return unscaled.signum(); }
  public BigInteger unscaledValue() { return unscaled.withSize(digitBound()); }
  public BigDecimal ulp() { return valueOf(1, scale); }
  public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale, size); }
  public BigDecimal negate(MathContext context) { return negate().round(context); }
  public BigDecimal abs() { return unscaled.value < 0 ? negate() : this; }
  public BigDecimal abs(MathContext context) { return abs().round(context); }
  public BigDecimal plus() { return this; }
  public BigDecimal plus(MathContext context) { return round(context); }
  public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
  public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }

  private long digitBound() { return Math.min(unscaled.size, Math.max(size + scale, 1)); }

  public int precision() {
    Sizes.checked(unscaled.size);
    int count = BigIntegers.digitCount(unscaled.digits());
    if (count < 1 || count > digitBound() + 1) Model.halt();
    if (unscaled.isSmall() ? count > 19 : count < 19) Model.halt();
    return count;
  }

  //# for $name $operation: add plus, subtract minus
  public BigDecimal $name(BigDecimal other) {
    int common = Math.max(scale, other.scale);
    if (!isModerate() || !other.isModerate()) {
      refuseIfTooLong(common);
      other.refuseIfTooLong(common);
      return vast();
    }
    BigInteger result = at(common).$operation(other.at(common), Sizes.AMPLE);
    return new BigDecimal(result, common, Sizes.ofSum(size(), other.size()));
  }

  public BigDecimal $name(BigDecimal other, MathContext context) {
    Fail.ifNull(context);
    Fail.ifNull(other);
    return isModerate() && other.isModerate() ? $name(other).round(context) : vast();
  }
  //# end

  public BigDecimal multiply(BigDecimal other) {
    long sum = (long) scale + other.scale;
    if (!isModerate() || !other.isModerate()) {
      if (sum != (int) sum && unscaled.value != 0 && other.unscaled.value != 0) throw Fail.arithmetic();
      return vast();
    }
    return new BigDecimal(unscaled.times(other.unscaled, Sizes.AMPLE), (int) sum, size() + other.size() + 1);
  }

  public BigDecimal multiply(BigDecimal other, MathContext context) {
    Fail.ifNull(context);
    Fail.ifNull(other);
    return isModerate() && other.isModerate() ? multiply(other).round(context) : vast();
  }

  public BigDecimal round(MathContext context) {
    int precision = context.precision;
    if (precision == 0 || precision > digitBound() && unscaled.size <= Sizes.AMPLE) {
      return new BigDecimal(unscaled, scale, size);
    }
    if (!isModerate()) return vast();
    if (unscaled.value == 0) return valueOf(0, scale);
    long size = size() + 1;
    String number = BigDecimals.round(written(), precision, context.mode.ordinal());
    return read(number, -size, scale, size).signedAs(unscaled.value, 1, false);
  }

  private static int checked(int mode) {
    if (mode < ROUND_UP || mode > ROUND_UNNECESSARY) throw Fail.argument();
    return mode;
  }

  private static int numberOf(RoundingMode mode) {
    int number = mode.ordinal();
    if (number < ROUND_UP || number > ROUND_UNNECESSARY) Model.halt();
    return number;
  }

  public BigDecimal setScale(int newScale) { return setScale(newScale, ROUND_UNNECESSARY); }
  public BigDecimal setScale(int newScale, RoundingMode mode) { return setScale(newScale, numberOf(mode)); }

  public BigDecimal setScale(int newScale, int mode) {
    checked(mode);
    if (!isModerate() || !isModerate(newScale)) {
      if (newScale == scale) return new BigDecimal(unscaled, scale, size);
      refuseIfTooLong(newScale);
      return vast(newScale);
    }
    if (newScale >= scale) return new BigDecimal(at(newScale), newScale, size());
    BigInteger rounded = unscaled.over(BigInteger.valueOf(1).timesPowerOfTen(scale - newScale), mode, Sizes.AMPLE);
    // Rounding adds less than one unit of the new scale.
    return new BigDecimal(rounded, newScale, Sizes.ofSum(size(), -newScale));
  }

  public BigDecimal divide(BigDecimal other, int mode) { return divide(other, scale, mode); }
  public BigDecimal divide(BigDecimal other, RoundingMode mode) { return divide(other, scale, numberOf(mode)); }
  public BigDecimal divide(BigDecimal other, int at, RoundingMode mode) { return divide(other, at, numberOf(mode)); }

  public BigDecimal divide(BigDecimal other, int newScale, int mode) {
    checked(mode);
    if (!isModerateDivision(other) || !isModerate(newScale)) return vast(newScale);
    int shift = newScale - scale + other.scale;
    BigInteger divisor = other.unscaled.timesPowerOfTen(-shift);
    BigInteger quotient = unscaled.timesPowerOfTen(shift).over(divisor, mode, Sizes.AMPLE);
    return new BigDecimal(quotient, newScale, Sizes.ofSum(size() + other.scale, -newScale));
  }

  private boolean isModerateDivision(BigDecimal divisor) {
    if (divisor.unscaled.value == 0) throw Fail.arithmetic();
    return isModerate() && divisor.isModerate();
  }

  public BigDecimal divide(BigDecimal other) { return quotient(other, 0, ROUND_UNNECESSARY); }

  public BigDecimal divide(BigDecimal other, MathContext context) {
    return quotient(other, context.precision, context.mode.ordinal());
  }

  private BigDecimal quotient(BigDecimal other, int precision, int mode) {
    if (!isModerateDivision(other) || precision > MODERATE) return vast();
    int preferred = scale - other.scale;
    if (unscaled.value == 0) return valueOf(0, preferred);
    long by = other.unscaled.value;
    if (by == 0) Model.halt();
    boolean ends = precision == 0 && 1_000_000_000_000_000_000L % by == 0;
    long size = size() + other.scale + 1;
    long places = preferred + precision + 4 * (other.digitBound() + 1);
    String number = ends
        ? BigDecimals.endingQuotient(written(), other.written())
        : BigDecimals.quotient(written(), other.written(), precision, mode);
    return read(number, Math.min(preferred, -size), places, size).signedAs(unscaled.value, by, false);
  }

  public BigDecimal divideToIntegralValue(BigDecimal other) { return integralQuotient(other, 0); }

  public BigDecimal divideToIntegralValue(BigDecimal other, MathContext context) {
    return integralQuotient(other, context.precision);
  }

  private BigDecimal integralQuotient(BigDecimal other, int precision) {
    if (!isModerateDivision(other) || precision > MODERATE) return vast();
    int preferred = scale - other.scale;
    long size = size() + other.scale;
    String number = BigDecimals.integralQuotient(written(), other.written(), precision);
    long least = precision == 0 ? preferred : Math.min(preferred, -size - 1);
    return read(number, least, Math.max(preferred, 0), size).signedAs(unscaled.value, other.unscaled.value, true);
  }

  public BigDecimal remainder(BigDecimal other) { return divideAndRemainder(other)[1]; }
  public BigDecimal remainder(BigDecimal other, MathContext context) { return divideAndRemainder(other, context)[1]; }
  public BigDecimal[] divideAndRemainder(BigDecimal other) { return withRest(other, integralQuotient(other, 0)); }

  public BigDecimal[] divideAndRemainder(BigDecimal other, MathContext context) {
    return withRest(other, integralQuotient(other, context.precision));
  }

  private BigDecimal[] withRest(BigDecimal divisor, BigDecimal quotient) {
    if (!isModerate() || !divisor.isModerate()) return new BigDecimal[] {quotient, vast()};
    BigDecimal rest = subtract(quotient.multiply(divisor)).signedAs(unscaled.value, 1, true);
    return new BigDecimal[] {quotient, new BigDecimal(rest.unscaled, rest.scale, divisor.size)};
  }

  public BigDecimal pow(int exponent) {
    if (exponent < 0 || exponent > 999_999_999) throw Fail.arithmetic();
    if (!hasModeratePower(exponent)) return vast();
    return new BigDecimal(unscaled.power(exponent, Sizes.AMPLE), scale * exponent, (size() + 1) * exponent);
  }

  private boolean hasModeratePower(long exponent) { return isModerate() && weight() * exponent <= MODERATE; }

  /** No digit lies further from the point. */
  private long weight() { return Math.max(Math.abs(size()), Math.abs(scale)) + 1; }

  public BigDecimal pow(int exponent, MathContext context) {
    int precision = context.precision;
    if (precision == 0) return pow(exponent);
    if (exponent < -999_999_999 || exponent > 999_999_999) throw Fail.arithmetic();
    if (exponent == 0) return valueOf(1);
    int times = Math.abs(exponent);
    if (precision < 9 && times >= BigIntegers.powerOfTen(precision)) throw Fail.arithmetic();
    if (exponent < 0 && unscaled.value == 0) throw Fail.arithmetic();
    if (!hasModeratePower(times) || precision > MODERATE) return vast();
    long reach = weight() * times + 1;
    String number = BigDecimals.power(written(), exponent, precision, context.mode.ordinal());
    BigDecimal power = read(number, -reach, reach + precision, reach);
    return power.signedAs(unscaled.value, exponent % 2 == 0 ? unscaled.value : 1, false);
  }

  /** JDKs differ in the last digit and in the scale. */
  public BigDecimal sqrt(MathContext context) {
    if (unscaled.value < 0) throw Fail.arithmetic();
    if (unscaled.value == 0) return valueOf(0, Any.between(scale >> 1, (scale >> 1) + (scale & 1)));
    if (!isModerate() || context.precision > MODERATE) return vast();
    if (context.precision == 0 || context.mode == RoundingMode.UNNECESSARY) Sizes.mayOverflow();
    long reach = weight() + 2;
    return read(Any.nonEmptyString(), -reach, 2 * reach + context.precision, reach).signedAs(1, 1, false);
  }

  public BigDecimal movePointLeft(int places) { return movedLeft(places); }
  public BigDecimal movePointRight(int places) { return movedLeft(-(long) places); }
  public BigDecimal scaleByPowerOfTen(int exponent) { return rescaled(-(long) exponent); }

  private BigDecimal movedLeft(long places) {
    BigDecimal moved = rescaled(places);
    // Some JDKs leave a number alone that is moved by nothing.
    if (moved.scale >= 0 || places == 0 && Model.anyBoolean()) return moved;
    return moved.setScale(0);
  }

  private BigDecimal rescaled(long places) {
    long newScale = scale + places;
    if (newScale >= Integer.MIN_VALUE && newScale <= Integer.MAX_VALUE) {
      return new BigDecimal(unscaled, (int) newScale, size - places);
    }
    if (unscaled.value != 0) throw Fail.arithmetic();
    return vast();
  }

  public BigDecimal stripTrailingZeros() {
    if (unscaled.value == 0) return valueOf(0);
    Sizes.checked(unscaled.size);
    int zeros = BigIntegers.trailingZeros(unscaled.digits());
    if (zeros > digitBound()) Model.halt();
    if ((long) scale - zeros < Integer.MIN_VALUE) return vast();
    BigInteger rest = unscaled.over(BigInteger.valueOf(1).timesPowerOfTen(zeros), ROUND_DOWN, unscaled.size);
    return new BigDecimal(rest, scale - zeros, size).signedAs(unscaled.value, 1, false);
  }

  public int compareTo(BigDecimal other) {
    if (scale == other.scale || unscaled.value == 0 || other.unscaled.value == 0
        || (unscaled.value > 0 ? other.unscaled.value < 0 : other.unscaled.value > 0)) {
      return unscaled.compareTo(other.unscaled);
    }
    if (!isModerate() || !other.isModerate()) {
      Sizes.checked(Math.max(unscaled.size, other.unscaled.size));
      return Any.between(-1, 1);
    }
    int common = Math.max(scale, other.scale);
    return at(common).compareTo(other.at(common));
  }

  public boolean equals(Object other) {
    return other instanceof BigDecimal
        && scale == ((BigDecimal) other).scale
        && unscaled.equals(((BigDecimal) other).unscaled);
  }

  public int hashCode() { return 31 * unscaled.hashCode() + scale; }
  public BigInteger toBigInteger() { return setScale(0, ROUND_DOWN).unscaledValue(); }
  public BigInteger toBigIntegerExact() { return setScale(0, ROUND_UNNECESSARY).unscaledValue(); }
  public int intValue() { return (int) longValue(); }

  public long longValue() {
    // Newer JDKs know the low bits of a huge power of ten without computing it.
    return (isModerate() ? setScale(0, ROUND_DOWN) : vast(0)).unscaled.longValue();
  }

  //# for $type: byte, short, int, long
  public $type $typeValueExact() { return setScale(0, ROUND_UNNECESSARY).unscaled.$typeValueExact(); }
  //# end

  //# for $type $Type $digits: float Float 37, double Double 307
  public $type $typeValue() {
    if (scale == 0) return unscaledValue().$typeValue();
    if (unscaled.value == 0) return 0;
    // Older JDKs parse the text of the number, and newer ones shift its digits.
    if (Model.jdkAtLeast(21)) Sizes.checked(unscaled.size);
    $type near = BigDecimals.to$Type(written());
    $type magnitude = unscaled.value > 0 ? near : -near;
    if (!(magnitude >= 0)) Model.halt();
    if (size <= $digits && magnitude > $Type.MAX_VALUE) Model.halt();
    if (scale <= $digits && magnitude == 0) Model.halt();
    if (scale > 0 && unscaled.isSmall() && magnitude > Math.abs(unscaled.value)) Model.halt();
    return unscaled.value > 0 ? magnitude : -magnitude;
  }
  //# end

  public String toString() { return printed(BigDecimals.scientific(written()), digitBound() + 20); }
  public String toEngineeringString() { return printed(BigDecimals.engineering(written()), digitBound() + 20); }

  public String toPlainString() {
    if (isModerate()) return printed(BigDecimals.plain(written()), Math.max(size(), 1) + Math.max(scale, 0) + 4);
    Sizes.mayOverflow();
    if (Model.anyBoolean()) throw Model.anyBoolean() ? Fail.negativeSize() : Fail.argument();
    return Any.nonEmptyString();
  }

  private String printed(String text, long greatestLength) {
    if (text.length() > greatestLength) Model.halt();
    return text;
  }
}
