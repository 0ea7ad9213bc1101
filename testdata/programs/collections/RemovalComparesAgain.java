// When its function returns null, a hash map looks the key up a second time.
import java.util.*;

class Main {
  static int comparisons;

  static class Key {
    public int hashCode() { return 1; }
    public boolean equals(Object other) { return ++comparisons > 0; }
  }

  public static void main(String[] args) {
    Map<Key, Integer> map = new HashMap<>();
    map.put(new Key(), 1);
    map.merge(new Key(), 1, (old, added) -> null);
    //~ assertion_free [] assert comparisons == 1;
    assert comparisons == 2 && map.isEmpty();
  }
}
