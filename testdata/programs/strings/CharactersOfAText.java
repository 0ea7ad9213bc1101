// Replacement and concatenation keep some characters out of a text.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String text = Verifier.nondetString();
    //~ assertion_free ["<", 0] String safe = text.replace(">", "&gt;");
    //~ assertion_free ["<<<", 0] String safe = text.replace("<<", "");
    //~ assertion_free [">", 0] String safe = text.replace("<", "&lt;").replace(">", "<");
    String safe = text.replace("<", "&lt;").replace('\n', ' ');
    StringBuilder page = new StringBuilder("name: ").append(safe);
    int count = Verifier.nondetInt();
    for (int i = 0; i < count % 10; i++) {
      //~ assertion_free ["", 9] page.append(i == 8 ? "<" : ", ").append(i);
      page.append(", ").append(i);
    }
    assert !page.toString().contains("<");
  }
}
