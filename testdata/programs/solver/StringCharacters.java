// Strings of any length, by their characters.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String head = Verifier.nondetString();
    String tail = Verifier.nondetString();
    if (head.length() > 1000 || tail.length() > 1000 || tail.isEmpty()) return;
    String joined = head.concat(tail);
    //~ assertion_free ["a", "b"] assert joined.charAt(0) == tail.charAt(0);
    assert joined.charAt(head.length()) == tail.charAt(0);
    if (joined.equals("key=value")) {
      //~ assertion_free ["key=", "value"] assert tail.charAt(0) != 'v';
      assert tail.charAt(tail.length() - 1) == 'e';
    }
  }
}
