// An order that is built from keys is consistent while each element keeps its key.
import java.util.*;

class Main {
  int weight;

  public static void main(String[] args) {
    List<Main> all = new ArrayList<>();
    for (int i = 0; i < 500 + args.length % 2; i++) {
      Main item = new Main();
      item.weight = i * 7919 % 13;
      all.add(item);
    }
    //~ exception_free [] all.sort(Comparator.comparingInt(item -> item.weight = (item.weight * 5 + 3) % 13));
    all.sort(Comparator.comparingInt(item -> item.weight));
  }
}
