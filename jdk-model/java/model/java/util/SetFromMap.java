package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;

/** The set of {@code Collections.newSetFromMap}. */
final class SetFromMap extends AbstractSet implements java.io.Serializable {
  private final Map map;
  private final Set keys;

  SetFromMap(Map map) {
    if (!map.isEmpty()) throw Fail.argument();
    this.map = map;
    keys = map.keySet();
  }

  public int size() { return map.size(); }
  public boolean isEmpty() { return map.isEmpty(); }
  public boolean contains(Object wanted) { return map.containsKey(wanted); }
  public boolean add(Object element) { return map.put(element, true) == null; }
  public boolean remove(Object wanted) { return map.remove(wanted) != null; }
  public void clear() { map.clear(); }
  public Iterator iterator() { return keys.iterator(); }
  public Object[] toArray() { return keys.toArray(); }
  public Object[] toArray(Object[] target) { return keys.toArray(target); }
  public boolean containsAll(Collection wanted) { return keys.containsAll(wanted); }
  public boolean removeAll(Collection other) { return keys.removeAll(other); }
  public boolean retainAll(Collection other) { return keys.retainAll(other); }
  public boolean removeIf(Predicate<Object> test) { return keys.removeIf(test); }
  public void forEach(Consumer<Object> action) { keys.forEach(action); }
  public Stream stream() { return keys.stream(); }
  public java.util.Spliterator<Object> spliterator() { return keys.spliterator(); }
  public boolean equals(Object other) { return other == this || keys.equals(other); }
  public int hashCode() { return keys.hashCode(); }
  public String toString() { return keys.toString(); }

  boolean isJdk() { return belongsToJdk(keys); }
}
