/** The program of docs/walkthrough.md. Its division fails when there are no arguments. */
public class Mean {
  static int mean(int[] cells, int count) {
    if (count > cells.length) {
      return 0;
    }
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += cells[i];
    }
    return sum / count;
  }

  public static void main(String[] args) {
    mean(new int[8], args.length);
  }
}
