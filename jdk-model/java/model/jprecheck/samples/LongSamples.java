package model.jprecheck.samples;

import model.jprecheck.Model;

/** As {@link StringSamples}, for {@code Long}. */
public final class LongSamples {
  private LongSamples() {}

  public static long parseLong(String text) { return parseLong(text, 10); }

  public static long parseLong(String text, int radix) {
    if (text == null || text.isEmpty()) throw new NumberFormatException();
    char sign = Model.charAt(text, 0);
    int at = text.length() > 1 && (sign == '-' || sign == '+') ? 1 : 0;
    long value = 0;
    for (; at < text.length(); at++) {
      int digit = Character.digit(StringSamples.ascii(text, at), radix);
      if (digit < 0) throw new NumberFormatException();
      Model.restrict(value < Long.MAX_VALUE / 36);
      value = value * radix + digit;
    }
    return sign == '-' ? -value : value;
  }

  public static String toString(long value) { return toString(value, 10); }

  public static String toString(long value, int radix) {
    Model.restrict(radix >= 2 && radix <= 36);
    char[] units = new char[65];
    int first = units.length;
    long rest = value;
    do {
      units[--first] = Character.forDigit(Math.abs((int) (rest % radix)), radix);
      rest /= radix;
    } while (rest != 0);
    if (value < 0) units[--first] = '-';
    return Model.stringOf(units, first, units.length - first);
  }

  public static String toHexString(long value) { return unsigned(value, 4); }

  public static String toOctalString(long value) { return unsigned(value, 3); }

  public static String toBinaryString(long value) { return unsigned(value, 1); }

  static String unsigned(long value, int bits) {
    char[] units = new char[64];
    int count = 1;
    for (int digit = 0; digit * bits < 64; digit++) {
      long rest = value >>> digit * bits;
      units[63 - digit] = Character.forDigit((int) rest & (1 << bits) - 1, 16);
      if (rest != 0) count = digit + 1;
    }
    return Model.stringOf(units, 64 - count, count);
  }

  public static int bitCount(long value) {
    int count = 0;
    for (int bit = 0; bit < 64; bit++) count += (int) (value >>> bit) & 1;
    return count;
  }

  public static int numberOfLeadingZeros(long value) { return 64 - bitCount(smeared(value)); }

  public static int numberOfTrailingZeros(long value) { return bitCount(~value & value - 1); }

  public static long highestOneBit(long value) { return smeared(value) ^ smeared(value) >>> 1; }

  public static long reverse(long value) { return reversed(value, 1); }

  public static long reverseBytes(long value) { return reversed(value, 8); }

  private static long reversed(long value, int width) {
    long reversed = 0;
    for (int bit = 0; bit < 64; bit += width) {
      reversed = reversed << width | value >>> bit & (1 << width) - 1;
    }
    return reversed;
  }

  /** With every bit below the highest one set. */
  private static long smeared(long value) {
    for (int distance = 1; distance < 64; distance *= 2) value |= value >>> distance;
    return value;
  }
}
