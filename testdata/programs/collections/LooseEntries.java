import java.util.*;

class Main {
  public static void main(String[] args) {
    Map<Integer, String> map = new TreeMap<>();
    map.put(2, "b");
    map.put(1, "a");
    map.put(3, "c");
    Iterator<Map.Entry<Integer, String>> all = map.entrySet().iterator();
    all.next();
    Map.Entry<Integer, String> root = all.next();
    map.remove(2);
    //~ assertion_free [] assert root.getKey() == 2;
    assert root.getKey() != null && root.getValue() != null;
    root.setValue("d");
    //~ assertion_free [] assert map.get(3) == "c";
    assert map.size() == 2;
  }
}
