package model.java.nio.charset;

import java.io.UnsupportedEncodingException;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class KnownCharset extends Charset {
  final String canonicalName;

  KnownCharset(String canonicalName) { this.canonicalName = canonicalName; }

  static boolean isStandard(String name) {
    return name.equals("UTF-8") || name.equals("utf-8") || name.equals("ISO-8859-1")
        || name.equals("US-ASCII") || name.equals("UTF-16");
  }

  public static void lookUp(String name) throws UnsupportedEncodingException {
    if (isStandard(name) || Model.anyBoolean()) return;
    throw (UnsupportedEncodingException) Fail.vague(new UnsupportedEncodingException());
  }
}
