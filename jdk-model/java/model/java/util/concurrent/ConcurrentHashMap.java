package model.java.util.concurrent;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.java.util.*;
import model.jprecheck.Fail;

/** With one thread it is a hash table whose iterators do not fail. */
public class ConcurrentHashMap extends AbstractMap {
  private final Hashtable table = new Hashtable();

  public ConcurrentHashMap() { Fail.ifSubclass(this, ConcurrentHashMap.class); }

  public ConcurrentHashMap(int capacity) {
    this();
    if (capacity < 0) throw Fail.argument();
  }

  public int size() { return table.size(); }
  public boolean isEmpty() { return table.isEmpty(); }
  public boolean containsKey(Object key) { return table.containsKey(key); }
  public Object get(Object key) { return table.get(key); }
  public Object getOrDefault(Object key, Object other) { return table.getOrDefault(key, other); }
  public Object put(Object key, Object value) { return table.put(key, value); }
  public Object putIfAbsent(Object key, Object value) { return table.putIfAbsent(key, value); }
  public Object remove(Object key) { return table.remove(key); }
  public void clear() { table.clear(); }
  public Collection values() { return table.values(); }
  public Set entrySet() { return table.entrySet(); }
  public Set keySet() { return table.keySet(); }
  public void forEach(BiConsumer<Object, Object> action) { table.forEach(action); }
  public String toString() { return table.toString(); }

  public Object computeIfAbsent(Object key, Function<Object, Object> maker) {
    return table.computeIfAbsent(key, maker);
  }

  public Object merge(Object key, Object value, BiFunction<Object, Object, Object> merger) {
    return table.merge(key, value, merger);
  }
}
