package model.jprecheck;

/**
 * Arithmetic on integers that are written in decimal. Constant arguments make each method exact; the
 * caller has checked them, and states what it knows of any other result.
 */
public final class BigIntegers {
  private BigIntegers() {}

  //# for $name: sum, difference, product, remainder, modulo, gcd, and, or, xor
  public static String $name(String left, String right) { return Any.nonEmptyString(); }
  //# end

  //# for $name: power, timesPowerOfTen, shiftLeft, shiftRight, parse, format
  public static String $name(String number, int by) { return Any.nonEmptyString(); }
  //# end

  //# for $name: squareRoot, nextPrime, toBytes, ofSignedBytes, ofUnsignedBytes
  public static String $name(String number) { return Any.nonEmptyString(); }
  //# end

  //# for $name: bitLength, bitCount, lowestSetBit, digitCount, trailingZeros
  public static int $name(String number) { return Any.natural(); }
  //# end

  /** The mode is the ordinal of a {@code RoundingMode}. */
  public static String quotient(String dividend, String divisor, int mode) {
    if (mode == 7 && Model.anyBoolean()) throw Fail.arithmetic();
    return Any.nonEmptyString();
  }

  /** Whether a quotient that has a remainder is rounded away from zero. */
  public static boolean roundsAway(long dividend, long divisor, int mode) { return Model.anyBoolean(); }

  /** The exponent is not negative. */
  public static String modularPower(String base, String exponent, String modulus) { return Any.nonEmptyString(); }

  public static String modularInverse(String number, String modulus) {
    if (Model.anyBoolean()) throw Fail.arithmetic();
    return Any.nonEmptyString();
  }

  public static boolean isPrime(String number, int certainty) { return Model.anyBoolean(); }
  public static int compare(String left, String right) { return Any.between(-1, 1); }
  public static int hash(String number) { return Model.anyInt(); }
  public static long lowBits(String number) { return Model.anyLong(); }

  /** The nearest {@code long}. */
  public static long saturated(String number) { return Model.anyLong(); }

  /** The exponent is from 0 to 18. */
  public static long powerOfTen(int exponent) {
    long power = Model.anyLong();
    if (power < 1 || power > 1_000_000_000_000_000_000L) Model.halt();
    return power;
  }

  /**
   * A bound on the digits before the point. A known number gives its own, so that the bounds of a
   * long computation do not drift away from its values.
   */
  public static long sizeOr(long bound, long saturated, String number, int scale) { return bound; }
}
