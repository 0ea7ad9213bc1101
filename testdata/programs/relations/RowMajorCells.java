import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int side = Verifier.nondetInt();
    //~ exception_free [46341] if (side < 1 || side > 46341) return;
    if (side < 1 || side > 46340) return;
    byte[] cells = new byte[side * side];
    for (int row = 0; row < side; row++) {
      //~ exception_free [2] for (int column = 0; column <= side; column++) {
      for (int column = 0; column < side; column++) {
        cells[row * side + column] = 1;
      }
    }
  }
}
