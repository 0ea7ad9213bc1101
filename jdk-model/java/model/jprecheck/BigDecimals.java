package model.jprecheck;

/**
 * Arithmetic on decimals, each written as its unscaled value, a blank and its scale. Constant
 * arguments make each method exact. A precision of 0 is unlimited, and a mode is the ordinal of a
 * {@code RoundingMode}.
 */
public final class BigDecimals {
  private BigDecimals() {}

  public static String of(String unscaled, int scale) { return Any.nonEmptyString(); }
  public static int scale(String number) { return Model.anyInt(); }

  /** The exact value of a finite number. */
  public static String ofDouble(double value) { return Any.nonEmptyString(); }

  //# for $name: unscaled, parse, scientific, engineering, plain
  public static String $name(String number) { return Any.nonEmptyString(); }
  //# end

  public static double toDouble(String number) { return Model.anyDouble(); }
  public static float toFloat(String number) { return (float) Model.anyDouble(); }

  public static String round(String number, int precision, int mode) { return result(mode == 7); }

  public static String quotient(String dividend, String divisor, int precision, int mode) {
    return result(precision == 0 || mode == 7);
  }

  /** An exact quotient that is known to have an end. */
  public static String endingQuotient(String dividend, String divisor) { return result(false); }

  public static String integralQuotient(String dividend, String divisor, int precision) {
    return result(precision != 0);
  }

  public static String power(String base, int exponent, int precision, int mode) { return result(mode == 7); }

  private static String result(boolean mayFail) {
    if (mayFail && Model.anyBoolean()) throw Fail.arithmetic();
    return Any.nonEmptyString();
  }
}
