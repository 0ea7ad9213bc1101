import java.util.*;

class Main {
  static Object firstAsked;

  static final class Probe {
    public int hashCode() { return "Aa".hashCode(); }

    public boolean equals(Object other) {
      if (firstAsked == null) firstAsked = other;
      return false;
    }
  }

  public static void main(String[] args) {
    // The two strings have one hash.
    Map<Object, Integer> map = new HashMap<>();
    map.put("Aa", 1);
    //~ assertion_free [] map.merge("BB", 1, Integer::sum);
    map.put("BB", 1);
    map.get(new Probe());
    assert firstAsked != "BB";
  }
}
