package model.java.nio.charset;

import java.io.UnsupportedEncodingException;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Text;

@SharedIdentity
public final class KnownCharset extends Charset {
  final String canonicalName;
  boolean onlyDecodes;

  KnownCharset(String canonicalName) { this.canonicalName = canonicalName; }

  /** The canonical name, if every JDK has the charset. */
  static String standardName(String name) {
    if (!Model.isConstant(name)) return null;
    //# for $name $alias:
    //#   UTF-8 UTF8, US-ASCII ASCII, ISO-8859-1 ISO8859_1, ISO-8859-1 latin1, UTF-16 UTF_16, UTF-16BE UTF_16BE
    //#   UTF-16LE UTF_16LE, windows-1252 Cp1252
    if (name.equalsIgnoreCase("$name") || name.equalsIgnoreCase("$alias")) return isLegal(name) ? "$name" : null;
    //# end
    return null;
  }

  private static boolean isLegal(String name) { return name.matches("[A-Za-z0-9][A-Za-z0-9+:_.-]*"); }

  static void requireLegal(String name) {
    if (name == null) throw Fail.argument();
    if (!isLegal(name)) throw (RuntimeException) Fail.vague(new IllegalCharsetNameException(name));
  }

  /** Whether the JDK has a charset of some other name. */
  static boolean hasOther(String name) { return !Text.namesNothing(name) && Model.anyBoolean(); }

  static Charset findOther(String name) {
    if (!hasOther(name)) throw (RuntimeException) Fail.vague(new UnsupportedCharsetException(null));
    KnownCharset found = new KnownCharset(Any.nonEmptyString());
    found.onlyDecodes = Model.anyBoolean();
    return found;
  }

  public static void requireEncoder(java.nio.charset.Charset charset) {
    if (!charset.canEncode()) throw Fail.unsupported();
  }

  public static void lookUp(String name) throws UnsupportedEncodingException {
    Fail.ifNull(name);
    if (standardName(name) != null || isLegal(name) && hasOther(name)) return;
    throw (UnsupportedEncodingException) Fail.vague(new UnsupportedEncodingException());
  }

  /** For a name that text is written in. */
  public static void lookUpEncoder(String name) throws UnsupportedEncodingException {
    lookUp(name);
    if (standardName(name) == null) Text.requireEncoder(name);
  }

  /** The text of bytes, which is exact for ASCII in a charset that keeps it. */
  public static String decode(byte[] bytes, String name) {
    String standard = standardName(name);
    if (standard != null && !standard.startsWith("UTF-16")) {
      char[] characters = new char[bytes.length];
      int at = 0;
      for (; at < bytes.length && bytes[at] >= 0; at++) characters[at] = (char) bytes[at];
      if (at >= bytes.length) return Model.stringOf(characters, 0, characters.length);
    }
    return Text.decoded(bytes.length);
  }
}
