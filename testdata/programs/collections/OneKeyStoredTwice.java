import java.util.*;

class Main {
  static class Key {
    int hash;

    public int hashCode() { return hash; }
  }

  public static void main(String[] args) {
    Map<Key, Integer> map = new LinkedHashMap<>();
    Key key = new Key();
    map.put(key, 1);
    //~ assertion_free [] key.hash = 1;
    key = new Key();
    map.put(key, 2);
    Iterator<Map.Entry<Key, Integer>> all = map.entrySet().iterator();
    all.next();
    Map.Entry<Key, Integer> second = all.next();
    map.put(new Key(), 3);
    //~ assertion_free [] second.setValue(9); assert map.get(key) == 2;
    assert second.setValue(9) == (key.hash == 0 ? 2 : 1);
  }
}
