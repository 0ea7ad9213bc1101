package model.java.util;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import model.java.util.stream.Pipeline;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public interface Collection {
  int size();
  boolean isEmpty();
  boolean contains(Object wanted);
  boolean containsAll(Collection wanted);
  Iterator iterator();
  Object[] toArray();
  Object[] toArray(Object[] target);
  boolean add(Object element);
  boolean addAll(Collection elements);
  boolean remove(Object wanted);
  boolean removeAll(Collection other);
  boolean retainAll(Collection other);
  void clear();
  void forEach(Consumer<Object> action);

  default Object[] toArray(IntFunction<Object[]> maker) { return toArray(maker.apply(0)); }

  default boolean removeIf(Predicate<Object> test) {
    Fail.ifNull(test);
    boolean changed = false;
    for (Iterator all = iterator(); all.hasNext(); ) {
      if (test.test(all.next())) {
        all.remove();
        changed = true;
      }
    }
    return changed;
  }

  default Stream stream() { return Traversal.stream(this); }

  default Stream parallelStream() {
    if (!Model.isLibraryClass(getClass())) Fail.inherited();
    return (Stream) ((Pipeline) stream()).parallel();
  }

  default java.util.Spliterator<Object> spliterator() { return Traversal.of(this); }
}
