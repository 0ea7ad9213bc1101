import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int height = Verifier.nondetInt() & 63;
    int width = Verifier.nondetInt() & 63;
    int[][] grid = new int[height][];
    //~ exception_free [3, 3] for (int y = 0; y < height; y++) grid[y] = new int[y == 2 ? 0 : width];
    for (int y = 0; y < height; y++) grid[y] = new int[width];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) grid[y][x]++;
    }
  }
}
