package model.java.util;

import java.nio.ByteBuffer;
import model.jprecheck.Any;
import model.jprecheck.Bytes;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

public class Base64 {
  private Base64() {}

  public static Encoder getEncoder() { return new Encoder(false, true, 0, ""); }
  public static Encoder getUrlEncoder() { return new Encoder(true, true, 0, ""); }
  public static Encoder getMimeEncoder() { return new Encoder(false, true, 76, "\r\n"); }
  public static Decoder getDecoder() { return new Decoder(false, false); }
  public static Decoder getUrlDecoder() { return new Decoder(true, false); }
  public static Decoder getMimeDecoder() { return new Decoder(false, true); }

  public static Encoder getMimeEncoder(int lineLength, byte[] separator) {
    for (byte b : separator) {
      boolean isLetter = b >= 'A' && b <= 'Z' || b >= 'a' && b <= 'z';
      if (isLetter || b >= '0' && b <= '9' || b == '+' || b == '/' || b == '=') throw Fail.argument();
    }
    if (lineLength > 0 && lineLength < 4) Model.open("JDKs differ on Base64 lines of under four characters");
    // The JDK keeps the array, so a later change of it shows.
    return new Encoder(false, true, lineLength > 0 ? lineLength / 4 * 4 : 0, separator);
  }

  /** Older JDKs compute the length of a result without a check. */
  static void mayOverflow() {
    if (Model.jdkAtMost(15) && Model.anyBoolean()) throw Model.anyBoolean() ? Fail.negativeSize() : Fail.arrayIndex();
  }

  @SharedIdentity
  public static class Encoder {
    private final boolean forUrls;
    private final boolean pads;
    private final int lineLength;

    /** A string, or the program's bytes. */
    private Object separator;

    Encoder(boolean forUrls, boolean pads, int lineLength, Object separator) {
      this.forUrls = forUrls;
      this.pads = pads;
      this.lineLength = lineLength;
      this.separator = separator;
    }

    public Encoder withoutPadding() { return new Encoder(forUrls, false, lineLength, separator); }
    public ByteBuffer encode(ByteBuffer bytes) { return ByteBuffer.wrap(encode(Bytes.drain(bytes))); }
    public byte[] encode(byte[] bytes) { return Bytes.of(encodeToString(bytes)); }

    public int encode(byte[] bytes, byte[] target) {
      if (bytes == target) Model.open("Base64 is written over its own input");
      if (length(bytes.length) > Integer.MAX_VALUE && Model.anyBoolean()) throw Fail.argument();
      String text = encodeToString(bytes);
      if (target.length < text.length()) throw Fail.argument();
      Bytes.copy(text, target, 0);
      return text.length();
    }

    private long unbrokenLength(long count) { return pads ? (count + 2) / 3 * 4 : (4 * count + 2) / 3; }

    private long length(int count) {
      long length = unbrokenLength(count);
      return lineLength == 0 || length == 0 ? length : length + (length - 1) / lineLength * separator().length();
    }

    private String separator() {
      if (separator instanceof String) return (String) separator;
      return Bytes.text((byte[]) separator, 0, ((byte[]) separator).length);
    }

    public String encodeToString(byte[] bytes) {
      long length = unbrokenLength(bytes.length);
      if (length > Integer.MAX_VALUE || length(bytes.length) > Integer.MAX_VALUE) {
        mayOverflow();
        throw Fail.outOfMemory();
      }
      String text = Bytes.toBase64(Bytes.text(bytes, 0, bytes.length), forUrls, (int) length);
      if (lineLength == 0) return text;
      String lines = "";
      while (text.length() > lineLength) {
        lines = Model.concat(Model.concat(lines, Model.substring(text, 0, lineLength)), separator());
        text = Model.substring(text, lineLength, text.length());
      }
      return Model.concat(lines, text);
    }
  }

  @SharedIdentity
  public static class Decoder {
    private final boolean forUrls;
    private final boolean skipsOthers;

    Decoder(boolean forUrls, boolean skipsOthers) {
      this.forUrls = forUrls;
      this.skipsOthers = skipsOthers;
    }

    public byte[] decode(String text) { return Bytes.of(decoded(text)); }
    public byte[] decode(byte[] text) { return decode(Bytes.text(text, 0, text.length)); }

    public ByteBuffer decode(ByteBuffer text) {
      if (skipsOthers) Model.open("the capacity of the buffer that a MIME decoder returns is not modelled");
      // A failure leaves the position alone.
      byte[] bytes = decode(Bytes.drain(text.duplicate()));
      text.position(text.limit());
      return ByteBuffer.wrap(bytes);
    }

    public int decode(byte[] text, byte[] target) {
      Fail.ifNull(text);
      if (target == null && Model.anyBoolean()) throw Fail.nullPointer();
      String bytes;
      try {
        bytes = decoded(Bytes.text(text, 0, text.length));
      } catch (IllegalArgumentException malformed) {
        if (target != null) Any.fill(target, 0, target.length);
        throw malformed;
      }
      if (target.length < bytes.length()) throw Fail.argument();
      // Padding that is followed by other characters counts towards the room that is needed.
      if (skipsOthers && target.length < bytes.length() + 3L && Model.anyBoolean()) throw Fail.argument();
      Bytes.copy(bytes, target, 0);
      return bytes.length();
    }

    private String decoded(String text) {
      if (text.length() > Integer.MAX_VALUE - 3) mayOverflow();
      return Bytes.ofBase64(text, forUrls, skipsOthers, (int) (3L * text.length() / 4));
    }
  }
}
