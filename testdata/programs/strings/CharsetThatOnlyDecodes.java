import java.io.*;

class Main {
  public static void main(String[] args) throws Exception {
    try {
      //~ exception_free [] "a".getBytes("ISO-2022-CN");
      //~ exception_free [] java.net.URLEncoder.encode("\u20ac", "ISO-2022-CN");
      //~ exception_free [] new OutputStreamWriter(System.out, "ISO-2022-CN");
      "\u20ac".getBytes("utf8");
      new String(new byte[1], "ISO-2022-CN");
    } catch (UnsupportedEncodingException missing) {
      return;
    }
  }
}
