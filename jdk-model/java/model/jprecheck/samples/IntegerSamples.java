package model.jprecheck.samples;

/** As {@link StringSamples}, for {@code Integer}. */
public final class IntegerSamples {
  private IntegerSamples() {}

  public static int parseInt(String text) { return parseInt(text, 10); }

  public static int parseInt(String text, int radix) {
    long value = LongSamples.parseLong(text, radix);
    if (value != (int) value) throw new NumberFormatException();
    return (int) value;
  }

  public static String toString(int value) { return toString(value, 10); }

  public static String toString(int value, int radix) { return LongSamples.toString(value, radix); }

  public static String toUnsignedString(int value) { return LongSamples.toString(low(value)); }

  public static String toHexString(int value) { return LongSamples.unsigned(low(value), 4); }

  public static String toOctalString(int value) { return LongSamples.unsigned(low(value), 3); }

  public static String toBinaryString(int value) { return LongSamples.unsigned(low(value), 1); }

  public static int bitCount(int value) { return LongSamples.bitCount(low(value)); }

  public static int numberOfLeadingZeros(int value) {
    return LongSamples.numberOfLeadingZeros(low(value)) - 32;
  }

  public static int numberOfTrailingZeros(int value) { return bitCount(~value & value - 1); }

  public static int highestOneBit(int value) { return (int) LongSamples.highestOneBit(low(value)); }

  public static int reverse(int value) { return (int) (LongSamples.reverse(value) >>> 32); }

  private static long low(int value) { return value & 0xFFFFFFFFL; }
}
