package model.jprecheck;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The parts of the model lines of {@code String}. Constant arguments make most of them exact. */
public final class Text {
  private Text() {}

  /** Three times a greater length overflows. */
  private static final int HUGE = Integer.MAX_VALUE / 3;

  /** Some place at which a string that is not empty occurs, or -1. */
  public static int position(String text, String wanted) {
    if (wanted.length() > text.length()) return -1;
    int at = Model.anyInt();
    if (at < -1 || at >= text.length() || at > text.length() - wanted.length()) Model.halt();
    return at;
  }

  public static String plain(CharSequence text) {
    if (!Values.isText(text)) Model.open("the JDK reads a CharSequence of the program's own");
    return text.toString();
  }

  public static String string(CharSequence text) {
    Fail.ifNull(text);
    if (!(text instanceof String)) Model.open("this method is modelled for a String only");
    return (String) text;
  }

  public static String replace(String text, String old, String replacement) {
    if (old.length() > text.length()) return text;
    String result;
    if (replacement.length() == old.length()) result = Model.anyString(text.length());
    else if (replacement.length() < old.length()) result = Model.anyString(Any.between(0, text.length()));
    else result = Model.anyString(Any.between(text.length(), Integer.MAX_VALUE));
    // Only a single character is sure to be gone afterwards.
    Facts.replaced(result, text, old.length() == 1 ? Model.concat("\\Q", old) : "", replacement);
    return result;
  }

  public static int hash(String text) { return text.isEmpty() ? 0 : Model.anyInt(); }

  public static String join(CharSequence delimiter, CharSequence[] parts) {
    String between = plain(delimiter);
    String joined = "";
    for (int i = 0; i < parts.length; i++) joined = extend(joined, i == 0 ? "" : between, parts[i]);
    return joined;
  }

  public static String join(CharSequence delimiter, Iterable<CharSequence> parts) {
    // JDK 8 reads the delimiter before it calls the iterator, which could change a builder.
    String between = string(delimiter);
    String joined = "";
    String separator = "";
    for (CharSequence part : parts) {
      joined = extend(joined, separator, part);
      separator = between;
    }
    return joined;
  }

  private static String extend(String joined, String separator, CharSequence part) {
    String text = part == null ? "null" : plain(part);
    // JDKs 9 to 14 add up the lengths without a check.
    boolean overflows = (long) joined.length() + separator.length() + text.length() > Integer.MAX_VALUE;
    if (overflows && Model.jdkAtLeast(9) && Model.jdkAtMost(14)) {
      throw Model.anyBoolean() ? Fail.negativeSize() : Fail.stringIndex();
    }
    return Model.concat(Model.concat(joined, separator), text);
  }

  public static String ofCodePoints(int[] points, int from, int count) {
    String text = "";
    for (int i = 0; i < count; i++) {
      text = Model.concat(text, Character.toString(Model.get(points, from + i)));
    }
    return text;
  }

  // A filter makes a stream forget its size, so that count runs the callbacks.
  public static Stream<String> lines(String text) {
    return Arrays.stream(text.isEmpty() ? new String[0] : Regex.parts(text, 1)).filter(line -> true);
  }

  public static IntStream codePoints(String text) {
    int[] points = new int[text.codePointCount(0, text.length())];
    for (int i = 0, at = 0; i < points.length; i++) {
      if (at < 0 || at >= text.length()) Model.halt();
      points[i] = text.codePointAt(at);
      at += Character.charCount(points[i]);
    }
    return Model.anyBoolean() ? Arrays.stream(points) : Arrays.stream(points).filter(point -> true);
  }

  public static boolean mapsLikeRoot(Locale locale) {
    String language = locale.getLanguage();
    return language.isEmpty() || language.equals("en");
  }

  public static String lowerCaseInRoot(String text) { return inOtherCase(text.length(), 2, true); }

  public static String upperCaseInRoot(String text) { return inOtherCase(text.length(), 3, true); }

  /** Turkish and Lithuanian drop combining dots; no other mapping shortens a string. */
  public static String inOtherCase(int length, int growth, boolean neverShorter) {
    if (length == 0) return "";
    int least = neverShorter ? length : 1;
    if (length <= HUGE) return Model.anyString(Any.between(least, length * growth));
    if (Model.jdkAtMost(8)) mayOverflow();
    return Model.anyString(Any.between(least, Integer.MAX_VALUE));
  }

  public static void requireCharset(String name) throws UnsupportedEncodingException {
    Fail.ifNull(name);
    if (namesNothing(name) || Model.anyBoolean()) {
      throw (UnsupportedEncodingException) Fail.vague(new UnsupportedEncodingException());
    }
  }

  /** No JDK has a charset or an algorithm of one letter, and the answers for a library assume that nothing adds one. */
  public static boolean namesNothing(String name) {
    return Model.hasClients() && Model.isConstant(name) && name.length() == 1;
  }

  /** Some charsets, such as ISO-2022-CN, only decode. */
  public static void requireEncoder(String name) {
    boolean isCommon = name.equalsIgnoreCase("UTF-8") || name.equalsIgnoreCase("UTF8")
        || name.equalsIgnoreCase("ISO-8859-1") || name.equalsIgnoreCase("US-ASCII")
        || name.equalsIgnoreCase("ASCII") || name.equalsIgnoreCase("UTF-16");
    if (!isCommon && Model.anyBoolean()) throw Fail.unsupported();
  }

  /** For an encoder that multiplies the length without a check from JDK 9 on. */
  public static void mayOverflowBytes(int length) {
    if (length > HUGE && Model.jdkAtLeast(9)) mayOverflow();
  }

  /** That of UTF-8 has a check in JDK 25. */
  public static void mayOverflowUtf8(int length) {
    if (length > HUGE && Model.jdkAtMost(24)) mayOverflowBytes(length);
  }

  /** From JDK 9 to 21, the decoders of UTF-8 and ASCII may double the number of bytes without a check. */
  public static void mayOverflowCharacters(int count) {
    if (count > Integer.MAX_VALUE / 2 && Model.jdkAtLeast(9) && Model.jdkAtMost(21)) mayOverflow();
  }

  private static void mayOverflow() {
    if (Model.anyBoolean()) throw Fail.negativeSize();
  }

  /** The bytes of a string of this length, in any charset. */
  public static byte[] encoded(int length) {
    mayOverflowUtf8(length);
    return anyBytes(length);
  }

  public static boolean isUtf16(Charset charset) {
    String name = charset.name();
    return name.equals("UTF-16") || name.equals("UTF-16BE") || name.equals("UTF-16LE");
  }

  /** Whether too long a text can only exhaust the memory. */
  public static boolean encodesAnyLength(Charset charset) {
    return charset.name().equals("ISO-8859-1") || charset.name().equals("US-ASCII") || isUtf16(charset);
  }

  public static byte[] anyBytes(int length) {
    if (length == 0) return new byte[0];
    byte[] bytes = new byte[Any.natural()];
    Any.fill(bytes, 0, bytes.length);
    return bytes;
  }

  /** The string of this many bytes, in any charset. */
  public static String decoded(int count) {
    if (count <= Integer.MAX_VALUE / 2) return Model.anyString(Any.between(0, 2 * count));
    mayOverflowCharacters(count);
    return Any.string();
  }
}
