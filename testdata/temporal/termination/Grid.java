import org.sosy_lab.sv_benchmarks.Verifier;

// Both loops end.
class Grid {
  static boolean done;

  static void visit(int row, int column) {}

  public static void main(String[] args) {
    int rows = Verifier.nondetInt(), columns = Verifier.nondetInt();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        visit(row, column);
      }
    }
    done = true;
  }
}
