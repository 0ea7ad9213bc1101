import java.util.*;

class Main {
  static final Map<Object, String> map = new HashMap<>();
  static boolean meddles;
  static int comparisons;

  record Key(int id) implements Comparable<Key> {
    public int hashCode() { return 0; }
    public int compareTo(Key other) { return ++comparisons; }

    public boolean equals(Object other) {
      if (meddles) map.clear();
      return other instanceof Key key && key.id == id;
    }
  }

  public static void main(String[] args) {
    try {
      map.put(new Key(0), "a");
      meddles = true;
      //~ assertion_free [] assert map.get(new Key(0)) == null;
      //~ assertion_free [] map.remove(new Key(0)); assert map.size() >= 0;
      //~ assertion_free [] map.put(new Key(1), "b"); assert map.isEmpty() || map.keySet().iterator().hasNext();
      //~ assertion_free [] map.put(new Key(1), "b"); for (Object key : map.keySet().toArray()) assert key != null;
      //~ assertion_free [] meddles = false; for (int i = 1; i < 12; i++) map.put(new Key(i), "a"); assert comparisons == 0;
      assert map.get(new Key(0)) != "b";
      for (Object key : map.keySet()) assert key instanceof Key;
    } catch (RuntimeException thrown) {
      return;
    }
  }
}
