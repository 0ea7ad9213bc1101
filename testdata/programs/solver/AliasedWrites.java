// A write through one of two references reaches exactly the object chosen.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  int value;

  public static void main(String[] args) {
    Main a = new Main();
    Main b = new Main();
    int x = Verifier.nondetInt();
    int y = Verifier.nondetInt();
    Main first = x < y ? a : b;
    //~ assertion_free [1, 1] Main second = y < x ? a : b;
    Main second = y <= x ? a : b;
    first.value = x;
    second.value = y;
    assert first != second && a.value <= b.value;

    int[] cells = new int[1000];
    Verifier.assume(0 <= x && x < 1000 && 0 <= y && y < 1000);
    cells[x] = 7;
    cells[y] += 1;
    //~ assertion_free [4, 4] assert cells[x] == 7;
    assert cells[x] == (x == y ? 8 : 7);
  }
}
