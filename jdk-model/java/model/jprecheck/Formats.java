package model.jprecheck;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Formattable;

/** Converts the arguments of {@code String.format}, before any width or precision applies. */
public final class Formats {
  private Formats() {}

  /** Null if {@code toString} gives null. */
  public static String string(Object value) {
    if (value instanceof Formattable) Model.open("a Formattable argument is not modelled");
    return value == null ? "null" : value.toString();
  }

  public static String truth(Object value) {
    return value instanceof Boolean ? value.toString() : value == null ? "false" : "true";
  }

  public static String character(Object value) {
    if (value == null) return "null";
    if (value instanceof Character) return value.toString();
    if (!isIntegral(value) || value instanceof Long) throwWrongType();
    int point = ((Number) value).intValue();
    if (point < 0 || point > Character.MAX_CODE_POINT) throwWrongCodePoint();
    return point > 0xFFFF ? Model.anyString(2) : Model.stringOf((char) point);
  }

  /** The digits are those of the locale. */
  public static String decimal(Object value) {
    if (value == null) return "null";
    return isIntegral(value) ? Model.anyString(value.toString().length()) : large(value);
  }

  public static String hexadecimal(Object value) {
    if (value == null) return "null";
    return isIntegral(value) ? Long.toHexString(unsigned(value)) : large(value);
  }

  public static String octal(Object value) {
    if (value == null) return "null";
    return isIntegral(value) ? Long.toOctalString(unsigned(value)) : large(value);
  }

  public static String floating(Object value) {
    if (value == null) return "null";
    if (value instanceof Double || value instanceof Float) return Model.anyString(Any.between(1, 500));
    if (value instanceof BigDecimal) Model.open("formatting a BigDecimal is not modelled");
    throwWrongType();
    return null;
  }

  private static boolean isIntegral(Object value) {
    return value instanceof Integer
        || value instanceof Long
        || value instanceof Short
        || value instanceof Byte;
  }

  private static long unsigned(Object value) {
    long bits = ((Number) value).longValue();
    if (value instanceof Long) return bits;
    return bits & (value instanceof Integer ? 0xFFFFFFFFL : value instanceof Short ? 0xFFFF : 0xFF);
  }

  private static String large(Object value) {
    if (!(value instanceof BigInteger)) throwWrongType();
    Fail.ifSubclass(value, BigInteger.class);
    return Any.nonEmptyString();
  }

  /** A format that is not a constant, or not one that is known to be valid. */
  public static String unknown(String format, Object[] values) {
    Fail.ifNull(format);
    for (int i = 0; values != null && i < values.length; i++) {
      if (!Values.printsQuietly(values[i])) Model.open("a format that is not understood is given an object");
    }
    mayThrowAnyFormatError();
    return Any.string();
  }

  private static native void throwWrongType();

  private static native void throwWrongCodePoint();

  private static native void mayThrowAnyFormatError();
}
