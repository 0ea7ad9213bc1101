package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

/** The view of {@code Collections.unmodifiableMap}. */
@SharedIdentity
final class ReadOnlyMap implements Map, java.io.Serializable {
  private final Map source;

  ReadOnlyMap(Map source) {
    Fail.ifNull(source);
    this.source = source;
  }

  //# include MapRefusals

  public int size() { return source.size(); }
  public boolean isEmpty() { return source.isEmpty(); }
  public boolean containsKey(Object key) { return source.containsKey(key); }
  public boolean containsValue(Object value) { return source.containsValue(value); }
  public Object get(Object key) { return source.get(key); }
  public Object getOrDefault(Object key, Object other) { return source.getOrDefault(key, other); }
  public void forEach(BiConsumer<Object, Object> action) { source.forEach(action); }
  public Set keySet() { return new ReadOnlySet(jdkSource().keySet(), false); }
  public Set entrySet() { return new ReadOnlySet(jdkSource().entrySet(), true); }
  public Collection values() { return new ReadOnlyCollection(jdkSource().values()); }
  public boolean equals(Object other) { return other == this || source.equals(other); }
  public int hashCode() { return source.hashCode(); }
  public String toString() { return source.toString(); }
  public Object put(Object key, Object value) { throw Fail.unsupported(); }
  public void putAll(Map other) { throw Fail.unsupported(); }
  public Object remove(Object key) { throw Fail.unsupported(); }
  public void clear() { throw Fail.unsupported(); }

  /** The JDK asks for each view once only, which a program's map could tell. */
  private Map jdkSource() {
    if (!AbstractMap.belongsToJdk(source)) Fail.inherited();
    return source;
  }
}
