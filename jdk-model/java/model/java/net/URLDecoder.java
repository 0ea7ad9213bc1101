package model.java.net;

import model.java.nio.charset.KnownCharset;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class URLDecoder {
  public static String decode(String text, String charset) throws java.io.IOException {
    int escape = text == null ? -1 : text.indexOf('%');
    if (escape < 0) {
      // Older JDKs look at the charset only for an escape.
      if (charset.isEmpty() || Model.jdkAtLeast(10)) KnownCharset.lookUp(charset);
      return text.replace('+', ' ');
    }
    KnownCharset.lookUp(charset);
    if (escape >= text.length() - 2 || Model.anyBoolean()) throw Fail.argument();
    return Model.anyString(Any.between(0, text.length()));
  }
}
