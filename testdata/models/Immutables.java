// since: 11
import java.util.*;

class Immutables extends Scenario {
  private Scenario inner;

  void start() {
    int choice = pick(3);
    if (choice == 0) {
      Lists lists = new Lists();
      lists.all = lists.list = lists.whole = flip() ? List.of(elements()) : List.copyOf(collection());
      inner = lists;
    } else if (choice == 1) {
      Sets sets = new Sets();
      sets.all = flip() ? Set.of(elements()) : Set.copyOf(collection());
      sets.isOrdered = false;
      inner = sets;
    } else {
      Maps maps = new Maps();
      maps.map = flip() ? Map.of(element(), 1, element(), 2) : Map.ofEntries(Map.entry(element(), 1));
      inner = maps;
    }
  }

  void step() throws Exception { inner.step(); }
}
