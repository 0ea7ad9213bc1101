package keys;

import java.util.*;

/** Keys that may be of any class, and helpers that hand their argument back. */
public final class Keys {
  private final Map<Object, String> names = new HashMap<>();
  private final List<String> words = given(new ArrayList<>());
  private final Object other;

  public Keys(Object other) { this.other = given(other); }

  /** Only its own methods fail. */
  public static final class Brittle {
    @Override public int hashCode() { throw new IllegalStateException(); }
    @Override public boolean equals(Object other) { throw new UnsupportedOperationException(); }
  }

  private static <T> T given(T value) {
    if (value == null) throw new IllegalArgumentException();
    return value;
  }

  //= free
  public int wordCount() { return words.size(); }

  //! new Keys(1).otherLength();
  public int otherLength() { return ((String) other).length(); }

  //! new Keys(1).name(new Brittle());
  public void name(Object key) { names.put(key, ""); }

  //! Keys keys = new Keys(1); keys.name(0); keys.share();
  public int share() {
    for (Object key : names.keySet()) if (key instanceof Integer) return 8 / (Integer) key;
    return 0;
  }

  //! Keys.ifSame(0, 0);
  public static int ifSame(Object key, Comparable<?> other) {
    return Objects.equals(other, key) && other instanceof Integer ? 8 / (Integer) other : 0;
  }

  //! Keys.isAmong(new ArrayList<>(Arrays.asList(1)), new Brittle());
  public static boolean isAmong(List<Object> all, Object key) { return all != null && all.contains(key); }

  //! Keys.isInSet(new HashSet<>(Arrays.asList(1)), new Brittle());
  public static boolean isInSet(HashSet<Object> all, Object key) { return all != null && all.contains(key); }

  //! Keys.isInTree(new TreeSet<>(Arrays.asList(1)), null);
  public static boolean isInTree(Set<Object> all, Object key) { return all != null && all.contains(key); }
}
