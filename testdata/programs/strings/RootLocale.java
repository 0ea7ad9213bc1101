// Case mapping in the root locale is exact on constants, and never shortens a string.
import java.util.Locale;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    //~ assertion_free [] assert "\u00df".toUpperCase(Locale.ROOT).length() == 1;
    assert "TITLE".toLowerCase(Locale.ROOT).equals("title");
    String word = Verifier.nondetString();
    if (word.length() != 3) return;
    //~ assertion_free ["a\u00dfc"] assert word.toUpperCase(Locale.ROOT).length() == 3;
    assert word.toUpperCase(Locale.ROOT).length() >= 3;
  }
}
