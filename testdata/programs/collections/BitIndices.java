import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int index = Verifier.nondetInt();
    //~ exception_free [-1] if (index > 64) return;
    if (index < 0 || index > 64) return;
    BitSet marks = new BitSet();
    marks.set(index);
    marks.get(index + 1);
  }
}
