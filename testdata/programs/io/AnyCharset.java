import java.io.*;
import java.nio.charset.*;

class Main {
  public static void main(String[] args) {
    Charset charset;
    try {
      charset = Charset.forName(args.length == 0 ? "ISO-2022-CN" : args[0]);
      //~ exception_free [["no such"]] } catch (UnsupportedCharsetException unknown) {
      //~ exception_free [["none"]] } catch (IllegalCharsetNameException unknown) {
    } catch (IllegalArgumentException unknown) {
      return;
    }
    //~ exception_free [] new OutputStreamWriter(System.out, charset);
    //~ exception_free [] java.net.URLEncoder.encode("?", charset);
    new InputStreamReader(System.in, charset);
  }
}
