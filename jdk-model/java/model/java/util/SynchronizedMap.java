package model.java.util;

import java.util.function.BiFunction;
import java.util.function.Function;

/** The view of {@code Collections.synchronizedMap}. */
class SynchronizedMap extends MapWrapper {
  SynchronizedMap(Map source) { super(source); }

  public Object put(Object key, Object value) { return source.put(key, value); }
  public Object putIfAbsent(Object key, Object value) { return source.putIfAbsent(key, value); }
  public void putAll(Map other) { source.putAll(other); }
  public Object remove(Object key) { return source.remove(key); }
  public boolean remove(Object key, Object value) { return source.remove(key, value); }
  public Object replace(Object key, Object value) { return source.replace(key, value); }
  public boolean replace(Object key, Object value, Object other) { return source.replace(key, value, other); }
  public void replaceAll(BiFunction maker) { source.replaceAll(maker); }
  public Object computeIfAbsent(Object key, Function maker) { return source.computeIfAbsent(key, maker); }
  public Object computeIfPresent(Object key, BiFunction maker) { return source.computeIfPresent(key, maker); }
  public Object compute(Object key, BiFunction maker) { return source.compute(key, maker); }
  public Object merge(Object key, Object value, BiFunction merger) { return source.merge(key, value, merger); }
  public void clear() { source.clear(); }

  Set wrapKeys(Set keys) { return new GuardedSet(keys, null); }
  Set wrapEntries(Set entries) { return new GuardedSet(entries, null); }
  Collection wrapValues(Collection values) { return new GuardedCollection(values, null); }
}
