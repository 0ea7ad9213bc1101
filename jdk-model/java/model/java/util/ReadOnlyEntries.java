package model.java.util;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import model.java.util.stream.Pipeline;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** The entries of an unmodifiable map, each of which it wraps. */
@SharedIdentity
final class ReadOnlyEntries extends ReadOnlySet {
  ReadOnlyEntries(Set source) { super(source); }

  public Iterator iterator() { return new ReadOnlyCursor(source.iterator(), true); }
  public java.util.Spliterator<Object> spliterator() { return Traversal.of(stream()); }
  public Object[] toArray(IntFunction<Object[]> maker) { throw refuse(); }
  public boolean equals(Object other) { throw refuse(); }

  public Stream stream() {
    if (!wrapsJdk) Fail.inherited();
    return ((Pipeline) source.stream()).wrapping(entry -> new ReadOnlyEntry((Map.Entry) entry));
  }

  public void forEach(Consumer<Object> action) { source.forEach(wrapping(action)); }

  static Consumer<Object> wrapping(Consumer<Object> action) {
    Fail.ifNull(action);
    return entry -> action.accept(new ReadOnlyEntry((Map.Entry) entry));
  }

  public boolean contains(Object entry) {
    if (!(entry instanceof Map.Entry)) return false;
    if (!wrapsJdk) Fail.inherited();
    return source.contains(entry);
  }

  public boolean containsAll(Collection wanted) {
    for (Iterator all = wanted.iterator(); all.hasNext(); ) {
      if (!contains(all.next())) return false;
    }
    return true;
  }

  public Object[] toArray() {
    Object[] entries = source.toArray();
    Object[] wrapped = new Object[entries.length];
    if (!wrapsJdk) Fail.inherited();
    for (int i = 0; i < entries.length; i++) wrapped[i] = new ReadOnlyEntry((Map.Entry) entries[i]);
    return wrapped;
  }

  public Object[] toArray(Object[] target) {
    if (!(target instanceof Map.Entry[]) && target.getClass() != Object[].class) throw refuse();
    return new ArrayView(toArray()).toArray(target);
  }

  private static RuntimeException refuse() {
    Model.open("this method is not modelled for the entries of an unmodifiable map");
    return Fail.unsupported();
  }
}
