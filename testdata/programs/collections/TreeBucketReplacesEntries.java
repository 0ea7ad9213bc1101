import java.util.*;

class Main {
  public static void main(String[] args) {
    Map<Integer, Integer> map = new LinkedHashMap<>(64);
    map.put(0, 0);
    Map.Entry<Integer, Integer> first = map.entrySet().iterator().next();
    //~ assertion_free [] for (int i = 1; i < 9; i++) map.put(64 * i, 0);
    //~ assertion_free [] for (int i = 1; i < 8; i++) map.merge(64 * i, 0, Integer::sum);
    for (int i = 1; i < 7; i++) map.put(64 * i, 0);
    first.setValue(5);
    assert map.get(0) == 5;
  }
}
