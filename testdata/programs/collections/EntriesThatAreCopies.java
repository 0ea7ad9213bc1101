import java.util.*;

class Main {
  enum Side { LEFT, RIGHT }

  public static void main(String[] args) {
    //~ assertion_free [] Map<Side, Integer> map = new java.util.concurrent.ConcurrentHashMap<>();
    Map<Side, Integer> map = new EnumMap<>(Side.class);
    map.put(Side.LEFT, 1);
    //~ assertion_free [] Map.Entry<Side, Integer> entry = new ArrayList<>(map.entrySet()).get(0);
    Map.Entry<Side, Integer> entry = map.entrySet().iterator().next();
    map.put(Side.LEFT, 2);
    assert entry.getValue() == 2;
  }
}
