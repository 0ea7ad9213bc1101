package model.java.util;

import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The view of {@code Collections.checkedMap}. */
final class CheckedMap extends MapWrapper {
  private final Class<?> keyType;
  private final Class<?> valueType;

  CheckedMap(Map source, Class<?> keyType, Class<?> valueType) {
    super(source);
    Fail.ifNull(keyType);
    Fail.ifNull(valueType);
    if (!wrapsJdk) Fail.inherited();
    this.keyType = keyType;
    this.valueType = valueType;
  }

  private Object key(Object key) { return GuardedCollection.checked(keyType, key); }
  private Object value(Object value) { return GuardedCollection.checked(valueType, value); }

  private BiFunction checked(BiFunction maker) {
    Fail.ifNull(maker);
    return (key, before) -> {
      Object value = maker.apply(key, before);
      key(key);
      return value(value);
    };
  }

  public Object remove(Object key) { return source.remove(key); }
  public boolean remove(Object key, Object value) { return source.remove(key, value); }
  public void clear() { source.clear(); }
  Set wrapKeys(Set keys) { return new GuardedSet(keys, null); }
  Collection wrapValues(Collection values) { return new GuardedCollection(values, null); }
  public Object put(Object key, Object value) { return source.put(key(key), value(value)); }
  public Object putIfAbsent(Object key, Object value) { return source.putIfAbsent(key(key), value(value)); }
  public Object replace(Object key, Object value) { return source.replace(key(key), value(value)); }
  public boolean replace(Object key, Object old, Object value) { return source.replace(key(key), old, value(value)); }
  public void replaceAll(BiFunction maker) { source.replaceAll(checked(maker)); }
  public Object computeIfPresent(Object key, BiFunction maker) { return source.computeIfPresent(key, checked(maker)); }
  public Object compute(Object key, BiFunction maker) { return source.compute(key, checked(maker)); }
  public Set keySet() { return source.keySet(); }
  public Collection values() { return source.values(); }

  public Object getOrDefault(Object key, Object other) {
    Object value = get(key);
    return value != null || containsKey(key) ? value : other;
  }

  public Object computeIfAbsent(Object key, Function maker) {
    Fail.ifNull(maker);
    return source.computeIfAbsent(key, absent -> checked((same, none) -> maker.apply(same)).apply(absent, null));
  }

  public Object merge(Object key, Object value, BiFunction merger) {
    Fail.ifNull(merger);
    return source.merge(key, value, (present, added) -> value(merger.apply(present, added)));
  }

  public void putAll(Map other) {
    Fail.ifNull(other);
    if (!AbstractMap.belongsToJdk(other)) Fail.inherited();
    Object[] entries = other.entrySet().toArray();
    for (Object entry : entries) {
      key(((Entry) entry).getKey());
      value(((Entry) entry).getValue());
    }
    for (Object entry : entries) source.put(((Entry) entry).getKey(), ((Entry) entry).getValue());
  }

  Set wrapEntries(Set entries) {
    Model.open("the entries of a checked map are not modelled");
    return entries;
  }
}
