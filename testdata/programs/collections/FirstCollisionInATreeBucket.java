import java.util.*;

class Main {
  static int equalsCalls;
  static boolean wasCompared;

  static class Key {
    final int hash;

    Key(int hash) { this.hash = hash; }

    public int hashCode() { return hash; }

    public boolean equals(Object other) {
      equalsCalls++;
      return other == this;
    }
  }

  static final class Ordered extends Key implements Comparable<Ordered> {
    Ordered(int hash) { super(hash); }

    public int compareTo(Ordered other) {
      wasCompared = true;
      return 0;
    }
  }

  public static void main(String[] args) {
    Set<Key> keys = new HashSet<>(64);
    // The hashes differ, but share a bucket.
    //~ assertion_free [] for (int i = 0; i < 12; i++) keys.add(new Key(64 * i)); keys.add(new Key(192)); assert equalsCalls == 1;
    //~ assertion_free [] for (int i = 0; i < 12; i++) keys.add(new Ordered(64 * i)); keys.contains(new Ordered(192)); assert !wasCompared;
    for (int i = 0; i < 12; i++) keys.add(new Key(64 * i));
    assert keys.size() >= 12;
  }
}
