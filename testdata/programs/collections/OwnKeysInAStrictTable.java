import java.util.*;

class Main {
  static final Key stored = new Key();
  static boolean wasAsked;

  static final class Key {
    public int hashCode() { return 1; }

    public boolean equals(Object other) {
      if (this == stored) wasAsked = true;
      return false;
    }
  }

  public static void main(String[] args) {
    Map<Key, String> table = new Hashtable<>();
    try {
      table.put(stored, "a");
      //~ assertion_free [] assert table.get(stored) == "a";
      //~ assertion_free [] table.get(new Key()); assert !wasAsked;
      assert table.get(stored) != "b";
    } catch (RuntimeException thrown) {
      return;
    }
  }
}
