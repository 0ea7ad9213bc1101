package model.java.util;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

/** The view of {@code Collections.unmodifiableCollection}. */
@SharedIdentity
class ReadOnlyCollection implements Collection, java.io.Serializable {
  final Collection source;

  ReadOnlyCollection(Collection source) {
    Fail.ifNull(source);
    this.source = source;
  }

  //# include Refusals

  public int size() { return source.size(); }
  public boolean isEmpty() { return source.isEmpty(); }
  public boolean contains(Object wanted) { return exposed().contains(wanted); }
  public boolean containsAll(Collection wanted) { return exposed().containsAll(wanted); }
  public Iterator iterator() { return new ReadOnlyCursor(source.iterator(), false); }
  public Object[] toArray() { return exposed().toArray(); }
  public Object[] toArray(Object[] target) { return exposed().toArray(target); }
  public Object[] toArray(IntFunction<Object[]> maker) { return exposed().toArray(maker); }
  public void forEach(Consumer<Object> action) { exposed().forEach(action); }
  public Stream stream() { return exposed().stream(); }
  public String toString() { return source.toString(); }

  /** The source, for a method that hands out its elements as they are. */
  Collection exposed() { return source; }
}
