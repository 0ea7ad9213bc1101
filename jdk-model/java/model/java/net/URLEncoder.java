package model.java.net;

import model.java.nio.charset.KnownCharset;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class URLEncoder {
  private static final String DIGITS = "0123456789ABCDEF";

  private URLEncoder() {}

  public static String encode(String text, String charset) throws java.io.IOException {
    if (text == null && Model.jdkAtMost(9)) throw Fail.nullPointer();
    KnownCharset.lookUp(charset);
    int length = text.length();
    if (!charset.equals("UTF-8")) return Any.string();
    String encoded = "";
    for (int i = 0; i < length; i++) encoded = Model.concat(encoded, escape(Model.charAt(text, i)));
    return encoded;
  }

  private static String escape(char c) {
    if (c >= 128) return Any.nonEmptyString();
    if (c == ' ') return "+";
    boolean isSafe = c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
        || c == '-' || c == '_' || c == '.' || c == '*';
    if (isSafe) return Model.stringOf(c);
    char[] escaped = {'%', Model.charAt(DIGITS, c >> 4), Model.charAt(DIGITS, c & 15)};
    return Model.stringOf(escaped, 0, 3);
  }
}
