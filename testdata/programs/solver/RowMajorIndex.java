// A matrix in one array: the index is a product of two inputs.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int rows = Verifier.nondetInt();
    int columns = Verifier.nondetInt();
    //~ exception_free [65536, 65536] if (rows < 1 || columns < 1 || rows > 70000 || columns > 70000) return;
    if (rows < 1 || columns < 1 || rows > 40000 || columns > 40000) return;
    int[] cells = new int[rows * columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        //~ exception_free [2, 1] cells[row * rows + column] = row;
        cells[row * columns + column] = row;
      }
    }
  }
}
