import java.util.*;

class Main {
  static class Cache extends LinkedHashMap<Integer, String> {
    @Override
    protected boolean removeEldestEntry(Map.Entry<Integer, String> eldest) {
      //~ exception_free [] return size() > 1;
      return size() > 2;
    }
  }

  public static void main(String[] args) {
    Cache cache = new Cache();
    for (int key = 1; key <= 3; key++) cache.put(key, "value");
    //~ assertion_free [] assert cache.containsKey(1);
    assert !cache.containsKey(1);
    cache.get(2).length();
  }
}
