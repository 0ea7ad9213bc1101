// A slice has the length that its bounds give.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String line = Verifier.nondetString();
    //~ exception_free ["a"] if (line.isEmpty()) return;
    if (line.length() < 2) return;
    String inner = line.substring(1, line.length() - 1);
    //~ assertion_free ["ab"] assert !inner.isEmpty();
    assert inner.length() < line.length();
    char[] letters = line.toCharArray();
    //~ exception_free ["ab"] System.out.println(letters[line.length()]);
    System.out.println(letters[line.length() - 1]);
    //~ exception_free ["ab"] System.out.println(new String(letters, 1, letters.length));
    System.out.println(new String(letters, 0, 2));
  }
}
