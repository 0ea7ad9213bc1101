// An equation is solved where the exact result is so near that every JDK rounds to it.
//! assertion_free [148.4131591025766]
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    assert Math.log(Verifier.nondetDouble()) != 5;
  }
}
