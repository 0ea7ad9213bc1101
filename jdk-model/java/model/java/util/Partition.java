package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Values;

/** The map of {@code Collectors.partitioningBy}. */
public final class Partition extends AbstractMap {
  private final Object ifFalse;
  private final Object ifTrue;

  public Partition(Object ifFalse, Object ifTrue) {
    this.ifFalse = ifFalse;
    this.ifTrue = ifTrue;
  }

  public int size() { return 2; }
  public boolean containsKey(Object key) { return isKey(key); }
  public Object get(Object key) { return !isKey(key) ? null : (Boolean) key ? ifTrue : ifFalse; }

  /** Older JDKs ask the key whether it equals theirs. */
  private static boolean isKey(Object key) {
    if (!Values.isPlain(key)) Fail.inherited();
    return key instanceof Boolean;
  }

  public Set entrySet() {
    Object[] both = {new SimpleImmutableEntry(false, ifFalse), new SimpleImmutableEntry(true, ifTrue)};
    return new AbstractSet() {
      public int size() { return 2; }
      public Iterator iterator() { return new FixedList(both, false).iterator(); }
    };
  }
}
