import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int low = Verifier.nondetInt();
    int high = Verifier.nondetInt();
    if (low < 0 || high <= low) return;
    //~ assertion_free [2000000000, 2100000000] int middle = (low + high) / 2;
    //~ assertion_free [0, 1] int middle = (low + high + 1) >>> 1;
    int middle = (low + high) >>> 1;
    assert low <= middle && middle < high;
  }
}
