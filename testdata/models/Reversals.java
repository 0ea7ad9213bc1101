// since: 21
import java.util.*;

class Reversals extends Lists {
  private final LinkedHashMap<Object, Object> map = new LinkedHashMap<>();
  private final LinkedHashSet<Object> set = new LinkedHashSet<>();

  void start() {
    whole = flip() ? new ArrayList<>(collection()) : flip() ? Arrays.asList(elements()) : List.copyOf(collection());
    all = list = whole.reversed();
  }

  int length() { return 5; }

  void step() {
    super.step();
    for (int i = 0; i < 4; i++) {
      if (now("putFirst")) see(map.putFirst(element(), pick(3)));
      if (now("putLast")) see(map.putLast(element(), pick(3)));
      if (now("pollEntry")) see(flip() ? map.pollFirstEntry() : map.pollLastEntry());
      if (now("addFirst")) set.addFirst(element());
      if (now("addLast")) set.addLast(element());
      if (now("removeEnd")) see(flip() ? set.removeFirst() : set.removeLast());
    }
  }

  void show() {
    super.show();
    see(map.keySet().toArray());
    see(set.toArray());
  }
}
