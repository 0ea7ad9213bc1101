package model.java.util;

import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Values;

/** The maps of {@code Collections.emptyMap} and {@code singletonMap}. */
@SharedIdentity
final class SmallMap extends AbstractMap implements java.io.Serializable {
  private final int size;
  private final Object key;
  private final Object value;

  SmallMap(int size, Object key, Object value) {
    this.size = size;
    this.key = key;
    this.value = value;
  }

  //# include MapRefusals

  public int size() { return size; }
  public boolean containsKey(Object wanted) { return size > 0 && Values.matches(wanted, key); }
  public boolean containsValue(Object wanted) { return size > 0 && Values.matches(wanted, value); }
  public Object get(Object wanted) { return getOrDefault(wanted, null); }
  public Set keySet() { return new SmallSet(size, key); }
  public Collection values() { return new SmallSet(size, value); }
  public Set entrySet() { return new SmallSet(size, new SimpleImmutableEntry(key, value)); }

  public Object getOrDefault(Object wanted, Object fallback) {
    return containsKey(wanted) ? value : fallback;
  }

  public void replaceAll(BiFunction maker) {
    if (size > 0) throw Fail.unsupported();
    Fail.ifNull(maker);
  }
}
