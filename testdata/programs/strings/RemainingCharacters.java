// Encoding and replacing leave only certain characters, and decoding keeps what comes before an escape.
import java.net.URLDecoder;
import java.net.URLEncoder;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) throws Exception {
    String text = Verifier.nondetString();
    if (text.length() > 1000) return;
    //~ assertion_free [" "] assert !URLEncoder.encode(text, "UTF-8").contains("+");
    assert !URLEncoder.encode(text, "UTF-8").contains("<");
    //~ assertion_free ["<<"] assert !text.replaceFirst("[<>]", "_").contains("<");
    assert !text.replaceAll("[<>]", "_").contains("<");
    //~ assertion_free ["a"] assert !text.replace('<', '_').replaceFirst("a", "<").contains("<");
    assert !text.replace('<', '_').replaceFirst("a", "b").contains("<");
    //~ assertion_free [""] assert text.replaceAll("a+", "-").contains("-");
    //~ assertion_free [""] assert text.replaceAll("a*", "\\-").contains("\\-");
    //~ assertion_free ["b"] assert text.replaceAll("^a*$", "-").contains("-");
    //~ assertion_free [""] assert text.replaceAll("(?=a)", "-").contains("-");
    assert text.replaceAll("a*", "-").contains("-");
    try {
      //~ assertion_free [""] assert URLDecoder.decode("/a+" + text, "UTF-8").startsWith("/a+");
      //~ assertion_free ["+\n"] assert !URLDecoder.decode("/a/" + text, "UTF-8").contains("\n");
      //~ assertion_free ["%3C"] assert !URLDecoder.decode(text.replace('<', '_'), "UTF-8").contains("<");
      //~ assertion_free ["a"] assert URLDecoder.decode(text, "UTF-8") != text;
      assert URLDecoder.decode("/a/" + text, "UTF-8").startsWith("/a/");
    } catch (IllegalArgumentException incomplete) {
      return;
    }
  }
}
