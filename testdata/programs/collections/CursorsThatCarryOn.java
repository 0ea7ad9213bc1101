import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

class Main {
  public static void main(String[] args) {
    Map<Integer, String> map = new ConcurrentHashMap<>();
    Hashtable<Integer, String> table = new Hashtable<>();
    Vector<String> vector = new Vector<>();
    map.put(1, "a");
    table.put(1, "a");
    Iterator<Integer> keys = map.keySet().iterator();
    Enumeration<String> values = table.elements(), live = vector.elements();
    Map.Entry<Integer, String> entry = table.entrySet().iterator().next();
    values.hasMoreElements();
    map.remove(1);
    table.remove(1);
    vector.add("b");
    assert live.nextElement() == "b";
    try {
      //~ assertion_free [] assert !keys.hasNext();
      //~ assertion_free [] assert keys.next() != 1;
      assert keys.next() == 1;
      //~ assertion_free [] assert values.nextElement() != null;
      assert values.nextElement() != "b";
      //~ assertion_free [] assert entry.getValue() != null;
      assert entry.getValue() != "b";
    } catch (RuntimeException thrown) {
      return;
    }
  }
}
