// Decoding rejects an incomplete escape.
import java.net.URLDecoder;
import java.net.URLEncoder;

class Main {
  public static void main(String[] args) throws Exception {
    //~ exception_free [] String plain = URLDecoder.decode("a+b%2", "UTF-8");
    String plain = URLDecoder.decode("a+b%2F", "UTF-8");
    //~ assertion_free [] assert URLEncoder.encode(plain, "UTF-8").equals("a%20b%2F");
    assert URLEncoder.encode(plain, "UTF-8").equals("a+b%2F");
  }
}
