package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public interface Map {
  int size();
  boolean isEmpty();
  boolean containsKey(Object key);
  boolean containsValue(Object value);
  Object get(Object key);
  Object put(Object key, Object value);
  Object remove(Object key);
  void putAll(Map source);
  void clear();
  Set keySet();
  Collection values();
  Set entrySet();

  interface Entry {
    Object getKey();
    Object getValue();
    Object setValue(Object value);

    static Entry copyOf(Entry entry) {
      if (entry instanceof ReadOnlyEntry && Model.anyBoolean()) return entry;
      return entry(entry.getKey(), entry.getValue());
    }

    //# for $Part: Key, Value
    static Comparator comparingBy$Part() {
      return Comparator.comparing(entry -> ((Entry) entry).get$Part());
    }

    static Comparator comparingBy$Part(Comparator order) {
      return Comparator.comparing(entry -> ((Entry) entry).get$Part(), order);
    }
    //# end
  }

  default Object getOrDefault(Object key, Object fallback) {
    Object value = get(key);
    return value != null || containsKey(key) ? value : fallback;
  }

  default Object putIfAbsent(Object key, Object value) {
    Object present = get(key);
    return present != null ? present : put(key, value);
  }

  default Object computeIfAbsent(Object key, Function<Object, Object> maker) {
    Fail.ifNull(maker);
    Object value = get(key);
    if (value != null) return value;
    value = maker.apply(key);
    if (value != null) put(key, value);
    return value;
  }

  default Object merge(Object key, Object value, BiFunction<Object, Object, Object> merger) {
    Fail.ifNull(merger);
    Fail.ifNull(value);
    Object present = get(key);
    if (present != null) value = merger.apply(present, value);
    if (value != null) put(key, value);
    else remove(key);
    return value;
  }

  default boolean remove(Object key, Object value) {
    if (!Entries.has(this, key, value)) return false;
    remove(key);
    return true;
  }

  default boolean replace(Object key, Object value, Object replacement) {
    if (!Entries.has(this, key, value)) return false;
    put(key, replacement);
    return true;
  }

  default Object replace(Object key, Object value) {
    return get(key) != null || containsKey(key) ? put(key, value) : null;
  }

  default Object computeIfPresent(Object key, BiFunction<Object, Object, Object> maker) {
    Fail.ifNull(maker);
    Object value = get(key);
    if (value == null) return null;
    value = maker.apply(key, value);
    if (value != null) put(key, value);
    else remove(key);
    return value;
  }

  default Object compute(Object key, BiFunction<Object, Object, Object> maker) {
    Fail.ifNull(maker);
    Object present = get(key);
    Object value = maker.apply(key, present);
    if (value != null) put(key, value);
    else if (present != null || containsKey(key)) remove(key);
    return value;
  }

  default void replaceAll(BiFunction<Object, Object, Object> maker) {
    Fail.ifNull(maker);
    for (Iterator all = entrySet().iterator(); all.hasNext(); ) {
      Entry entry = (Entry) all.next();
      LiveEntry.setValue(entry, maker.apply(LiveEntry.getKey(entry), LiveEntry.getValue(entry)));
    }
  }

  default void forEach(BiConsumer<Object, Object> action) {
    Fail.ifNull(action);
    for (Iterator all = entrySet().iterator(); all.hasNext(); ) {
      Entry entry = (Entry) all.next();
      action.accept(LiveEntry.getKey(entry), LiveEntry.getValue(entry));
    }
  }

  static Entry entry(Object key, Object value) {
    Fail.ifNull(key);
    Fail.ifNull(value);
    return new ReadOnlyEntry(new AbstractMap.SimpleEntry(key, value));
  }

  static Map ofEntries(Entry[] entries) {
    Fail.ifLengthOverflows(entries.length, 2);
    // The JDK reads all entries before it checks a key or a value.
    Object[] keys = Model.cells();
    Object[] values = Model.cells();
    for (int i = 0; i < entries.length; i++) {
      Model.set(keys, i, entries[i].getKey());
      Model.set(values, i, entries[i].getValue());
    }
    Fail.ifLengthOverflows(entries.length, 4);
    FixedMap map = new FixedMap(new Object[0]);
    for (int i = 0; i < entries.length; i++) map.define(Model.get(keys, i), Model.get(values, i));
    return map;
  }

  static Map copyOf(Map source) {
    if (source instanceof FixedMap) return source;
    if (!AbstractMap.belongsToJdk(source)) {
      Fail.ifNull(source);
      Fail.inherited();
    }
    return ofEntries((Entry[]) source.entrySet().toArray(new Entry[0]));
  }

  //# include MapFactories
}
