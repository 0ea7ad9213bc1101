import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String text = Verifier.nondetString();
    if (text.length() > 100) return;
    try {
      UUID.fromString(text).toString().charAt(35);
    //~ exception_free ["abc"] } catch (NumberFormatException malformed) {
    } catch (IllegalArgumentException malformed) {
      UUID.randomUUID();
    }
    try {
      Base64.getDecoder().decode(text);
    //~ exception_free ["a"] } catch (NumberFormatException malformed) {
    } catch (IllegalArgumentException malformed) {
      return;
    }
  }
}
