import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  interface Cell {
    long at(int index);
  }

  public static void main(String[] args) {
    int[] values = new int[4];
    long bias = 5;
    Cell cell = index -> values[index] + bias;
    int index = Verifier.nondetInt();
    //~ exception_free [4] if (index < 0 || index > 4) return;
    if (index < 0 || index > 3) return;
    assert cell.at(index) == 5;
  }
}
