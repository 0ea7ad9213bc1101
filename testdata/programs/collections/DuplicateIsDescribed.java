import java.util.*;

class Main {
  static boolean wasDescribed;

  static final class Key {
    public String toString() {
      wasDescribed = true;
      return "";
    }
  }

  static final class Twin {
    final int hash;

    Twin(int hash) { this.hash = hash; }

    public int hashCode() { return hash; }
    public boolean equals(Object other) { return true; }
  }

  public static void main(String[] args) {
    Key key = new Key();
    try {
      //~ assertion_free [] Set.of(key, key);
      //~ assertion_free [] Map.of(key, 1, key, 2);
      //~ assertion_free [] try { Set.copyOf(List.of(new Twin(1), new Twin(2))); } catch (IllegalArgumentException e) { assert false; }
      Map.of("a", key, "a", key);
    } catch (RuntimeException thrown) {
      assert !wasDescribed;
    }
  }
}
