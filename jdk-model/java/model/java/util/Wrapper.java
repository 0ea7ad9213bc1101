package model.java.util;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;

/** What the collections share that {@code Collections} puts around another. */
abstract class Wrapper implements Collection, java.io.Serializable {
  final Collection source;
  final boolean wrapsJdk;

  Wrapper(Collection source) {
    Fail.ifNull(source);
    this.source = source;
    wrapsJdk = AbstractCollection.belongsToJdk(source);
  }

  public int size() { return source.size(); }
  public boolean isEmpty() { return source.isEmpty(); }
  public boolean contains(Object wanted) { return source.contains(wanted); }
  public boolean containsAll(Collection wanted) { return source.containsAll(wanted); }
  public Object[] toArray() { return source.toArray(); }
  public Object[] toArray(Object[] target) { return source.toArray(target); }
  public Object[] toArray(IntFunction<Object[]> maker) { return source.toArray(maker); }
  public void forEach(Consumer<Object> action) { source.forEach(action); }
  public Stream stream() { return source.stream(); }
  public java.util.Spliterator<Object> spliterator() { return source.spliterator(); }
  public String toString() { return source.toString(); }
}
