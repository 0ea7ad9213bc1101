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
  private boolean mayOnlyDecode;

  KnownCharset(String canonicalName) { this.canonicalName = canonicalName; }

  static boolean isStandard(String name) {
    return name.equals("UTF-8") || name.equals("utf-8") || name.equals("ISO-8859-1")
        || name.equals("US-ASCII") || name.equals("UTF-16");
  }

  static Charset findOther() {
    Text.mayThrowCharsetError();
    KnownCharset found = new KnownCharset(Any.nonEmptyString());
    found.mayOnlyDecode = true;
    return found;
  }

  public static void requireEncoder(java.nio.charset.Charset charset) {
    Fail.ifNull(charset);
    if (((KnownCharset) (Object) charset).mayOnlyDecode && Model.anyBoolean()) throw Fail.unsupported();
  }

  public static void lookUp(String name) throws UnsupportedEncodingException {
    if (isStandard(name) || Model.anyBoolean()) return;
    throw (UnsupportedEncodingException) Fail.vague(new UnsupportedEncodingException());
  }
}
