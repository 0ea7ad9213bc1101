package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The view of {@code Collections.synchronizedMap}. */
class SynchronizedMap extends MapWrapper {
  SynchronizedMap(Map source) { super(source); }

  public synchronized int size() { return source.size(); }
  public synchronized boolean isEmpty() { return source.isEmpty(); }
  public synchronized boolean containsKey(Object key) { return source.containsKey(key); }
  public synchronized boolean containsValue(Object value) { return source.containsValue(value); }
  public synchronized Object get(Object key) { return source.get(key); }
  public synchronized Object getOrDefault(Object key, Object other) { return source.getOrDefault(key, other); }
  public synchronized void forEach(BiConsumer<Object, Object> action) { source.forEach(action); }
  public synchronized boolean equals(Object other) { return other == this || source.equals(other); }
  public synchronized int hashCode() { return source.hashCode(); }
  public synchronized String toString() { return source.toString(); }
  public synchronized Object put(Object key, Object value) { return source.put(key, value); }
  public synchronized Object putIfAbsent(Object key, Object value) { return source.putIfAbsent(key, value); }
  public synchronized void putAll(Map other) { source.putAll(other); }
  public synchronized Object remove(Object key) { return source.remove(key); }
  public synchronized boolean remove(Object key, Object value) { return source.remove(key, value); }
  public synchronized Object replace(Object key, Object value) { return source.replace(key, value); }
  public synchronized boolean replace(Object key, Object old, Object value) { return source.replace(key, old, value); }
  public synchronized void replaceAll(BiFunction maker) { source.replaceAll(maker); }
  public synchronized Object computeIfAbsent(Object key, Function maker) { return source.computeIfAbsent(key, maker); }
  public synchronized Object computeIfPresent(Object key, BiFunction maker) { return source.computeIfPresent(key, maker); }
  public synchronized Object compute(Object key, BiFunction maker) { return source.compute(key, maker); }
  public synchronized Object merge(Object key, Object value, BiFunction merger) { return source.merge(key, value, merger); }
  public synchronized void clear() { source.clear(); }
  public synchronized Set keySet() { return super.keySet(); }
  public synchronized Set entrySet() { return super.entrySet(); }
  public synchronized Collection values() { return super.values(); }

  Set wrapKeys(Set keys) { return new SynchronizedSet(keys, this); }
  Set wrapEntries(Set entries) { return new SynchronizedSet(entries, this); }
  Collection wrapValues(Collection values) { return new SynchronizedCollection(values, this); }
}
