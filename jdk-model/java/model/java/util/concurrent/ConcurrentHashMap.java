package model.java.util.concurrent;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import model.java.util.*;
import model.java.util.stream.Stream;
import model.jprecheck.Any;
import model.jprecheck.Atomic;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A hash table whose iterators do not fail. In a proof, all that spans keys is loose while threads share it. */
@Atomic
public class ConcurrentHashMap extends AbstractMap {
  private final SharedTable table = new SharedTable();

  public ConcurrentHashMap() { Fail.ifOverriding(this, ConcurrentHashMap.class); }
  public ConcurrentHashMap(int capacity) { this(capacity, 1, 1); }
  public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 1); }

  public ConcurrentHashMap(int capacity, float loadFactor, int threads) {
    this();
    if (capacity < 0 || !(loadFactor > 0) || threads <= 0) throw Fail.argument();
  }

  public ConcurrentHashMap(Map source) {
    this();
    putAll(source);
  }

  public static KeySetView newKeySet() { return newKeySet(0); }
  public static KeySetView newKeySet(int capacity) { return new KeySetView(new ConcurrentHashMap(capacity), true); }

  public long mappingCount() { return size(); }
  public boolean isEmpty() { return size() == 0; }
  public synchronized boolean containsKey(Object key) { return table.containsKey(key); }
  public boolean containsValue(Object value) { return table.isShared() ? values().contains(value) : table.containsValue(value); }
  public boolean contains(Object value) { return containsValue(value); }
  public synchronized Object get(Object key) { return table.get(key); }
  public synchronized Object getOrDefault(Object key, Object other) { return table.getOrDefault(key, other); }
  public synchronized Object put(Object key, Object value) { return table.put(key, value); }
  public synchronized Object putIfAbsent(Object key, Object value) { return table.putIfAbsent(key, value); }
  public synchronized Object remove(Object key) { return table.remove(key); }
  public synchronized Object replace(Object key, Object value) { return table.replace(key, value); }
  public Collection values() { return table.isShared() ? new LooseMapView.Values(this) : table.values(); }
  public Set entrySet() { return table.isShared() ? new LooseMapView.Pairs(this) : table.entrySet(); }
  public KeySetView keySet() { return new KeySetView(this, null); }
  public java.util.Enumeration<Object> keys() { return table.keys(); }
  public java.util.Enumeration<Object> elements() { return table.elements(); }
  public synchronized Object computeIfAbsent(Object key, Function maker) { return table.computeIfAbsent(key, maker); }
  public synchronized Object computeIfPresent(Object key, BiFunction maker) { return table.computeIfPresent(key, maker); }
  public synchronized Object compute(Object key, BiFunction maker) { return table.compute(key, maker); }
  public synchronized Object merge(Object key, Object value, BiFunction merger) { return table.merge(key, value, merger); }
  public int hashCode() { return super.hashCode(); }
  public String toString() { return super.toString(); }

  public void forEach(BiConsumer<Object, Object> action) {
    Fail.ifNull(action);
    if (!table.isShared()) table.forEach(action);
    else entrySet().forEach(entry -> action.accept(((Entry) entry).getKey(), ((Entry) entry).getValue()));
  }

  /** The JDK's count lags behind the keys. */
  public synchronized int size() {
    int size = table.size();
    return table.isContested() ? Any.size() : size;
  }

  /** The keys leave one by one. */
  public void clear() {
    while (table.isContested() && Model.anyBoolean()) dropAny();
    dropAll();
  }

  private synchronized void dropAll() { table.clear(); }

  public void putAll(Map source) {
    source.size();
    super.putAll(source);
  }

  public synchronized boolean remove(Object key, Object value) {
    Fail.ifNull(key);
    return value != null && table.remove(key, value);
  }

  public synchronized boolean replace(Object key, Object value, Object replacement) {
    Fail.ifNull(value);
    return table.replace(key, value, replacement);
  }

  // For the models of java.util.
  public Map storage() { return table.isShared() ? null : table; }
  public synchronized void dropAny() { table.dropAny(); }
  public synchronized void beginWalk() { table.beginWalk(); }
  public synchronized Entry someEntry() { return table.someEntry(this); }

  abstract static class CollectionView {
    final ConcurrentHashMap map;

    CollectionView(ConcurrentHashMap map) { this.map = map; }

    final Set keys() { return map.table.isShared() ? new LooseMapView.Keys(map) : map.table.keySet(); }

    public ConcurrentHashMap getMap() { return map; }
    public final int size() { return map.size(); }
    public final boolean isEmpty() { return map.isEmpty(); }
    public final void clear() { map.clear(); }
    public final boolean containsAll(Collection wanted) { return wanted == this || keys().containsAll(wanted); }
    public boolean removeAll(Collection other) { return keys().removeAll(other); }
    public final boolean retainAll(Collection other) { return keys().retainAll(other); }
    public final Object[] toArray() { return keys().toArray(); }
    public final Object[] toArray(Object[] target) { return keys().toArray(target); }
    public final String toString() { return keys().toString(); }
  }

  @SharedIdentity
  public static class KeySetView extends CollectionView implements Set {
    private final Object value;

    KeySetView(ConcurrentHashMap map, Object value) {
      super(map);
      this.value = value;
    }

    public Object getMappedValue() { return value; }
    public boolean contains(Object key) { return map.containsKey(key); }
    public boolean remove(Object key) { return map.remove(key) != null; }
    public Iterator iterator() { return keys().iterator(); }
    public void forEach(Consumer<Object> action) { keys().forEach(action); }
    public Stream stream() { return keys().stream(); }
    public java.util.Spliterator<Object> spliterator() { return keys().spliterator(); }
    public int hashCode() { return keys().hashCode(); }

    public boolean equals(Object other) {
      return other instanceof Set && (other == this || containsAll((Set) other) && ((Set) other).containsAll(this));
    }

    public boolean add(Object key) {
      if (value == null) throw Fail.unsupported();
      return map.putIfAbsent(key, value) == null;
    }

    public boolean addAll(Collection elements) {
      if (value == null) throw Fail.unsupported();
      boolean changed = false;
      for (Iterator all = elements.iterator(); all.hasNext(); ) changed |= add(all.next());
      return changed;
    }
  }
}
