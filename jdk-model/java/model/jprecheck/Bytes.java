package model.jprecheck;

/**
 * Encodings and digests of bytes. The bytes are the characters of a string, so that constants can
 * make these exact. A caller states what it knows of the length of a result.
 */
public final class Bytes {
  private Bytes() {}

  /** The range has been checked. */
  public static String text(byte[] bytes, int from, int count) {
    char[] units = new char[count];
    for (int i = 0; i < count; i++) Values.put(units, i, (char) (Values.at(bytes, from + i) & 0xFF));
    return Model.stringOf(units, 0, count);
  }

  /** Reads the rest of a buffer. */
  public static byte[] drain(java.nio.ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return bytes;
  }

  public static byte[] of(String text) {
    byte[] bytes = new byte[text.length()];
    copy(text, bytes, 0);
    return bytes;
  }

  /** The range has been checked. */
  public static void copy(String text, byte[] target, int at) {
    for (int i = 0; i < text.length(); i++) Values.put(target, at + i, (byte) Model.charAt(text, i));
  }

  public static String toHex(String bytes, boolean upperCase, int length) { return Model.anyString(length); }
  public static String ofHex(String digits, int length) { return Model.anyString(length); }

  /** Without line breaks. */
  public static String toBase64(String bytes, boolean forUrls, int length) { return Model.anyString(length); }

  public static String ofBase64(String text, boolean forUrls, boolean skipsOthers, int greatestLength) {
    if (!text.isEmpty() && Model.anyBoolean()) throw Fail.argument();
    return Model.anyString(Any.between(0, greatestLength));
  }

  /** The length of the digests of an algorithm that every JDK has, or else 0. */
  public static int digestLength(String algorithm) { return Any.between(0, 64); }

  public static String digest(String algorithm, String bytes, int length) { return Model.anyString(length); }

  //# for $name: crc32, crc32c, adler32
  public static int $name(int checksum, String bytes) { return Model.anyInt(); }
  //# end

  /** Throws unless {@code UUID.fromString} accepts the text. */
  public static void requireUuid(String text) {
    if (text.length() < 9 || Model.anyBoolean()) throw Model.anyBoolean() ? Fail.argument() : Fail.numberFormat();
  }

  public static long uuidHalf(String text, boolean isFirst) { return Model.anyLong(); }
  public static String uuidText(long first, long second) { return Model.anyString(36); }
}
