package model.java.util;

import java.util.function.BiConsumer;
import model.jprecheck.Fail;

/** What the maps share that {@code Collections} puts around another. Each view is asked for once. */
abstract class MapWrapper implements Map, java.io.Serializable {
  final Map source;
  final boolean wrapsJdk;
  private Set keySet;
  private Set entrySet;
  private Collection values;

  MapWrapper(Map source) {
    Fail.ifNull(source);
    this.source = source;
    wrapsJdk = AbstractMap.belongsToJdk(source);
  }

  public int size() { return source.size(); }
  public boolean isEmpty() { return source.isEmpty(); }
  public boolean containsKey(Object key) { return source.containsKey(key); }
  public boolean containsValue(Object value) { return source.containsValue(value); }
  public Object get(Object key) { return source.get(key); }
  public Object getOrDefault(Object key, Object other) { return source.getOrDefault(key, other); }
  public void forEach(BiConsumer<Object, Object> action) { source.forEach(action); }
  public boolean equals(Object other) { return other == this || source.equals(other); }
  public int hashCode() { return source.hashCode(); }
  public String toString() { return source.toString(); }

  //# for $View $name $wrap: Set keySet wrapKeys, Set entrySet wrapEntries, Collection values wrapValues
  abstract $View $wrap($View view);

  public $View $name() {
    // A map of the JDK cannot tell, and new views are easier to analyse.
    if (wrapsJdk) return $wrap(source.$name());
    if ($name == null) $name = $wrap(source.$name());
    return $name;
  }
  //# end
}
