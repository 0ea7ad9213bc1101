package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Bytes;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Numerals;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Text;
import model.jprecheck.Values;

@SharedIdentity
public final class HexFormat {
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private final boolean upperCase;

  private HexFormat(String delimiter, String prefix, String suffix, boolean upperCase) {
    if (delimiter == null || prefix == null || suffix == null) throw Fail.nullPointer();
    this.delimiter = delimiter;
    this.prefix = prefix;
    this.suffix = suffix;
    this.upperCase = upperCase;
  }

  public static HexFormat of() { return ofDelimiter(""); }
  public static HexFormat ofDelimiter(String delimiter) { return new HexFormat(delimiter, "", "", false); }
  public HexFormat withDelimiter(String delimiter) { return new HexFormat(delimiter, prefix, suffix, upperCase); }
  public HexFormat withPrefix(String prefix) { return new HexFormat(delimiter, prefix, suffix, upperCase); }
  public HexFormat withSuffix(String suffix) { return new HexFormat(delimiter, prefix, suffix, upperCase); }
  public HexFormat withUpperCase() { return new HexFormat(delimiter, prefix, suffix, true); }
  public HexFormat withLowerCase() { return new HexFormat(delimiter, prefix, suffix, false); }
  public String delimiter() { return delimiter; }
  public String prefix() { return prefix; }
  public String suffix() { return suffix; }
  public boolean isUpperCase() { return upperCase; }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return Any.nonEmptyString(); }

  public boolean equals(Object object) {
    if (!(object instanceof HexFormat)) return false;
    HexFormat other = (HexFormat) object;
    return upperCase == other.upperCase
        && delimiter.equals(other.delimiter)
        && prefix.equals(other.prefix)
        && suffix.equals(other.suffix);
  }

  private boolean isBare() { return delimiter.isEmpty() && prefix.isEmpty() && suffix.isEmpty(); }

  private static void checkRange(int from, int to, int length) {
    if (from < 0 || from > to || to > length) throw Fail.index();
  }

  public String formatHex(byte[] bytes) { return formatHex(bytes, 0, bytes.length); }

  public String formatHex(byte[] bytes, int from, int to) {
    checkRange(from, to, bytes.length);
    int count = to - from;
    if (count < 0) Model.halt();
    if (count > Integer.MAX_VALUE / 2) throw Fail.outOfMemory();
    if (isBare()) return Bytes.toHex(Bytes.text(bytes, from, count), upperCase, 2 * count);
    String text = "";
    for (int i = from; i < to; i++) {
      String item = Model.concat(Model.concat(prefix, toHexDigits(Values.at(bytes, i))), suffix);
      text = Model.concat(i == from ? text : Model.concat(text, delimiter), item);
    }
    return text;
  }

  public Appendable formatHex(Appendable out, byte[] bytes) { return formatHex(out, bytes, 0, bytes.length); }

  public Appendable formatHex(Appendable out, byte[] bytes, int from, int to) {
    Fail.ifNull(out);
    return append(out, formatHex(bytes, from, to));
  }

  public Appendable toHexDigits(Appendable out, byte value) {
    Fail.ifNull(out);
    return append(out, toHexDigits(value));
  }

  private static Appendable append(Appendable out, String text) {
    if (out instanceof StringBuilder) return ((StringBuilder) out).append(text);
    if (out instanceof StringBuffer) return ((StringBuffer) out).append(text);
    Model.open("HexFormat is modelled for builders, but no other Appendable");
    return out;
  }

  public byte[] parseHex(CharSequence text) { return parse(Text.plain(text)); }

  public byte[] parseHex(CharSequence text, int from, int to) { return parse(slice(text, from, to)); }

  public byte[] parseHex(char[] text, int from, int to) {
    checkRange(from, to, text.length);
    return parse(Model.stringOf(text, from, to - from));
  }

  private static String slice(CharSequence sequence, int from, int to) {
    String text = Text.plain(sequence);
    checkRange(from, to, text.length());
    return Model.substring(text, from, to);
  }

  private byte[] parse(String text) {
    int length = text.length();
    if (length == 0) return new byte[0];
    if (isBare()) {
      if (length % 2 != 0) throw Fail.argument();
      if (!Numerals.isHexadecimal(text)) throw Fail.numberFormat();
      return Bytes.of(Bytes.ofHex(text, length / 2));
    }
    long item = prefix.length() + 2L + suffix.length();
    long stride = item + delimiter.length();
    if (length < item || (length - item) % stride != 0) throw Fail.argument();
    if (!text.startsWith(prefix) || !text.endsWith(suffix)) throw Fail.argument();
    String between = Model.concat(Model.concat(suffix, delimiter), prefix);
    byte[] bytes = new byte[(int) ((length - item) / stride + 1)];
    for (int i = 0; i < bytes.length; i++) {
      long at = prefix.length() + i * stride;
      if (at < 0 || at + 2 > length) Model.halt();
      bytes[i] = (byte) value(Model.substring(text, (int) at, (int) at + 2), 2);
      if (i + 1 < bytes.length && !text.startsWith(between, (int) at + 2)) throw Fail.argument();
    }
    return bytes;
  }

  public char toLowHexDigit(int value) {
    return Model.charAt(upperCase ? "0123456789ABCDEF" : "0123456789abcdef", value & 15);
  }

  public char toHighHexDigit(int value) { return toLowHexDigit(value >> 4); }

  //# for $type $digits: byte 2, char 4, short 4, int 8, long 16
  public String toHexDigits($type value) { return toHexDigits(value, $digits); }
  //# end

  public String toHexDigits(long value, int count) {
    if (count < 0 || count > 16) throw Fail.argument();
    char[] digits = new char[count];
    for (int i = 0; i < count; i++) digits[i] = toLowHexDigit((int) (value >> 4 * (count - 1 - i)));
    return Model.stringOf(digits, 0, count);
  }

  public static boolean isHexDigit(int c) {
    return c >= '0' && c <= '9' || c >= 'A' && c <= 'F' || c >= 'a' && c <= 'f';
  }

  public static int fromHexDigit(int c) {
    if (!isHexDigit(c)) throw Fail.numberFormat();
    return c <= '9' ? c - '0' : c <= 'F' ? c - 'A' + 10 : c - 'a' + 10;
  }

  //# for $type $name $digits: int fromHexDigits 8, long fromHexDigitsToLong 16
  public static $type $name(CharSequence text) { return ($type) value(Text.plain(text), $digits); }

  public static $type $name(CharSequence text, int from, int to) {
    return ($type) value(slice(text, from, to), $digits);
  }
  //# end

  private static long value(String digits, int mostDigits) {
    if (digits.length() > mostDigits) throw Fail.argument();
    if (!Numerals.isHexadecimal(digits)) throw Fail.numberFormat();
    long value = 0;
    for (int i = 0; i < digits.length(); i++) {
      char c = Model.charAt(digits, i);
      value = value * 16 + ((c + (c >> 6) * 9) & 15);
    }
    return value;
  }
}
