package model.java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Locale;
import model.jprecheck.Any;
import model.jprecheck.Fail;

public abstract class Charset {
  Charset() {}

  public static Charset defaultCharset() { return new KnownCharset(Any.nonEmptyString()); }

  public static Charset forName(String name) {
    KnownCharset.requireLegal(name);
    String standard = KnownCharset.standardName(name);
    return standard == null ? KnownCharset.findOther(name) : new KnownCharset(standard);
  }

  public static boolean isSupported(String name) {
    KnownCharset.requireLegal(name);
    return KnownCharset.standardName(name) != null || KnownCharset.hasOther(name);
  }

  public final String name() { return ((KnownCharset) this).canonicalName; }
  public final String toString() { return name(); }
  public String displayName() { return name(); }
  public String displayName(Locale locale) { return name(); }
  public final int hashCode() { return name().hashCode(); }
  public final int compareTo(Charset other) { return name().compareToIgnoreCase(other.name()); }
  public final boolean equals(Object other) { return other instanceof Charset && name().equals(other.toString()); }
  public boolean canEncode() { return !((KnownCharset) this).onlyDecodes; }
  public CharsetDecoder newDecoder() { return new SomeDecoder(this); }

  public CharsetEncoder newEncoder() {
    if (!canEncode()) throw Fail.unsupported();
    return new SomeEncoder(this);
  }

  public final CharBuffer decode(ByteBuffer bytes) { return Coding.decoded(this, bytes); }
  public final ByteBuffer encode(String text) { return encode(CharBuffer.wrap(text)); }

  public final ByteBuffer encode(CharBuffer text) {
    newEncoder();
    return Coding.encoded(this, text);
  }
}
