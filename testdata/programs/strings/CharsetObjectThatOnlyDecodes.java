import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

class Main {
  public static void main(String[] args) {
    Charset charset;
    try {
      charset = Charset.forName("ISO-2022-CN");
    } catch (IllegalArgumentException missing) {
      return;
    }
    //~ exception_free [] "a".getBytes(charset);
    new String(new byte[1], charset).getBytes(StandardCharsets.UTF_16);
  }
}
