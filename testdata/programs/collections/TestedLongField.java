// A test of a long field says nothing of whether it fits an int.
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static final class Item {
    final long size;

    Item(long size) {
      this.size = size;
    }
  }

  public static void main(String[] args) {
    List<Item> all = new ArrayList<>();
    while (Verifier.nondetBoolean()) all.add(new Item(Verifier.nondetLong()));
    List<Item> good = new ArrayList<>();
    for (Item item : all) {
      if (item.size > 0) good.add(item);
    }
    for (Item item : good) {
      //~ exception_free [true, 4294967296, false] Math.toIntExact(item.size);
      //~ assertion_free [true, 4294967296, false] assert item.size <= Integer.MAX_VALUE;
      assert 100 / item.size <= 100;
    }
  }
}
