// What a test has shown of a field holds for the elements that passed it, until a write.
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static final class Item {
    int size;
    String note;

    Item(int size, String note) {
      this.size = size;
      this.note = note;
    }
  }

  public static void main(String[] args) {
    List<Item> all = new ArrayList<>();
    while (Verifier.nondetBoolean()) {
      all.add(new Item(Verifier.nondetInt(), Verifier.nondetBoolean() ? Verifier.nondetString() : null));
    }
    List<Item> good = new ArrayList<>();
    for (Item item : all) {
      //~ exception_free [true, 0, true, "a"] if (item.size >= 0 && item.note != null) good.add(item);
      //~ exception_free [true, 1, false] if (item.size > 0) good.add(item);
      if (item.size > 0 && item.note != null) good.add(item);
    }
    //~ exception_free [true, 1, true, "a"] for (Item item : all) item.note = null;
    //~ exception_free [true, 1, false] good.addAll(all);
    //~ exception_free [true, 1, true, "a"] if (!all.isEmpty()) all.get(0).size--;
    Collections.reverse(good);
    int sum = 0;
    for (Item item : good) sum += item.note.length() / item.size;
  }
}
