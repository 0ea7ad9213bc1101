package model.jprecheck;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.temporal.TemporalAccessor;
import java.util.Calendar;
import java.util.Date;
import java.util.Formattable;
import java.util.Formatter;
import java.util.Locale;

/** Converts the arguments of a format, before any padding with spaces. A layout is a specifier's text. */
public final class Formats {
  private Formats() {}

  /** The zeros of a greater scale may overflow a length or a BigInteger. */
  private static final int MAX_SCALE = 1 << 28;

  /** Null if {@code toString} gives null. */
  public static String string(Object value) {
    if (value instanceof Formattable) Model.open("the arguments of a format change while it is printed");
    return value == null ? "null" : value.toString();
  }

  public static String truth(Object value) {
    return value instanceof Boolean ? value.toString() : value == null ? "false" : "true";
  }

  public static String hash(Object value) { return value == null ? "null" : Integer.toHexString(value.hashCode()); }

  public static String character(Object value) {
    if (value == null) return "null";
    if (value instanceof Character) return value.toString();
    if (!isIntegral(value) || value instanceof Long) throwWrongType();
    int point = ((Number) value).intValue();
    if (point < 0 || point > Character.MAX_CODE_POINT) throwWrongCodePoint();
    if (point <= 0xFFFF) return Model.stringOf((char) point);
    return Model.concat(Model.stringOf(Character.highSurrogate(point)), Model.stringOf(Character.lowSurrogate(point)));
  }

  public static String decimal(Object value, String layout) {
    return layOut(layout, isIntegral(value) ? value.toString() : large(value, 10));
  }

  public static String hexadecimal(Object value, String layout) {
    return layOut(layout, isIntegral(value) ? Long.toHexString(unsigned(value)) : large(value, 16));
  }

  public static String octal(Object value, String layout) {
    return layOut(layout, isIntegral(value) ? Long.toOctalString(unsigned(value)) : large(value, 8));
  }

  public static String floating(Object value, String layout) {
    if (!(value instanceof BigDecimal)) return binaryFloating(value, layout);
    Fail.ifSubclass(value, BigDecimal.class);
    int scale = ((BigDecimal) value).scale();
    if (scale < -MAX_SCALE || scale > MAX_SCALE) mayOverflow();
    return layOut(layout, value.toString());
  }

  public static String binaryFloating(Object value, String layout) {
    if (!(value instanceof Double || value instanceof Float)) throwWrongType();
    return layOut(layout, ((Number) value).doubleValue());
  }

  public static boolean isIntegral(Object value) {
    return value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
  }

  private static long unsigned(Object value) {
    long bits = ((Number) value).longValue();
    if (value instanceof Long) return bits;
    return bits & (value instanceof Integer ? 0xFFFFFFFFL : value instanceof Short ? 0xFFFF : 0xFF);
  }

  private static String large(Object value, int radix) {
    if (!(value instanceof BigInteger)) throwWrongType();
    Fail.ifSubclass(value, BigInteger.class);
    return radix == 10 ? value.toString() : ((BigInteger) value).toString(radix);
  }

  public static boolean printsLikeRoot(Locale locale) {
    return locale == null || locale == Locale.ROOT || locale == Locale.US || locale == Locale.ENGLISH;
  }

  /** Another locale has its own digits and its own point. */
  public static String localized(String number, boolean isRoot) {
    return isRoot ? number : Model.anyString(number.length());
  }

  /** Its groups may also have any size, or be absent. JDKs 9 and 10 then divide by zero. */
  public static String regrouped(String number, boolean isRoot) {
    if (isRoot) return number;
    if (Model.jdkAtLeast(9) && Model.jdkAtMost(10) && Model.anyBoolean()) throw Fail.arithmetic();
    int length = number.length();
    if (length <= 1) return Model.anyString(length);
    return Model.anyString(Any.between(length - length / 4, length < 1 << 30 ? 2 * length : Integer.MAX_VALUE));
  }

  /** {@code String.format} with a {@link Formattable} among the arguments. */
  public static String throughFormatter(boolean isDefault, Locale locale, String format, Object[] values) {
    StringBuilder text = new StringBuilder();
    Locale used = isDefault ? Locale.getDefault() : locale;
    print(lend(text, used), used, format, values);
    return text.toString();
  }

  /** Prints to the formatter. A constant format gets a body of its own. */
  public static void print(Formatter formatter, Locale locale, String format, Object[] values) {
    Fail.ifNull(format);
    for (int i = 0; values != null && i < values.length; i++) {
      if (!Values.isValue(values[i]) && values[i] != null) Model.open("a Formatter is given an unknown format");
    }
    emit(formatter, Any.string());
    mayRefuse(values);
  }

  /** A format that is not a constant may print or hash each argument any number of times. */
  public static String unknown(String format, Object[] values) {
    Fail.ifNull(format);
    for (int i = 0; values != null && i < values.length; i++) {
      if (!Values.isValue(values[i]) && values[i] != null) useInAnyWay(values);
    }
    mayRefuse(values);
    return Any.string();
  }

  private static void mayRefuse(Object[] values) {
    mayThrowAnyFormatError();
    // A precision near 2^31 overflows.
    for (int i = 0; values != null && i < values.length; i++) {
      if (values[i] instanceof Double || values[i] instanceof Float || values[i] instanceof BigDecimal) mayOverflow();
    }
  }

  private static void useInAnyWay(Object[] values) {
    Model.loseTrack();
    while (Model.anyBoolean()) {
      Object value = Values.at(values, Model.anyInt());
      if (value == null) continue;
      if (value instanceof Formattable) Model.open("an unknown format is given a Formattable");
      boolean isRead = value instanceof BigDecimal || value instanceof BigInteger || value instanceof Date
          || value instanceof Calendar || value instanceof TemporalAccessor;
      if (isRead && !isOfTheJdk(value.getClass())) Fail.inherited();
      if (Model.anyBoolean()) value.hashCode();
      else if (value.toString() == null && Model.anyBoolean()) throw Fail.nullPointer();
    }
  }

  /** The number with its sign, separators and leading zeros, as the root locale has them. */
  private static native String layOut(String layout, String number);

  private static native String layOut(String layout, double number);

  private static native Formatter lend(Appendable out, Locale locale);

  private static native void emit(Formatter formatter, String part);

  public static native boolean isOfTheJdk(Class<?> type);

  static native void throwWrongType();

  private static native void throwWrongCodePoint();

  private static native void mayOverflow();

  private static native void mayThrowAnyFormatError();
}
