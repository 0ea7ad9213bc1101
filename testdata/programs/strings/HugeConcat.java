// On JDK 8, the length of a concatenation can overflow into an exception.
// release: 8
// unproven: two strings of a billion characters overflow on JDK 8
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String half = Verifier.nondetString();
    System.out.println(half.concat(half));
  }
}
