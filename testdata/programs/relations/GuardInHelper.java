// A bound between two fields holds over any number of operations, through a boolean helper.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Shelf {
    final int[] slots;
    int used;

    Shelf(int capacity) { slots = new int[capacity]; }

    boolean hasRoom() {
      //~ exception_free [1, true, true, true, true] return used <= slots.length;
      return used < slots.length;
    }
  }

  public static void main(String[] args) {
    int capacity = Verifier.nondetInt();
    if (capacity < 0) return;
    Shelf shelf = new Shelf(capacity);
    while (Verifier.nondetBoolean()) {
      if (Verifier.nondetBoolean()) {
        if (shelf.hasRoom()) shelf.slots[shelf.used++] = 1;
      //~ exception_free [1, true, false] } else if (shelf.used >= 0) {
      } else if (shelf.used > 0) {
        shelf.slots[--shelf.used] = 0;
      }
    }
  }
}
