import java.util.*;

class Main {
  public static void main(String[] args) {
    TreeMap<Integer, String> map = new TreeMap<>();
    map.put(2, "root");
    map.put(1, "left");
    map.put(3, "right");
    Map.Entry<Integer, String> entry = map.tailMap(2).entrySet().iterator().next();
    //~ assertion_free [] map.remove(2);
    map.get(2);
    assert entry.getKey() == 2;
  }
}
