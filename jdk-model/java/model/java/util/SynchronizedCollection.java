package model.java.util;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Threads;

/** The view of {@code Collections.synchronizedCollection}. Its iterators and streams take no lock. */
@SharedIdentity
class SynchronizedCollection extends Wrapper {
  final Object mutex;

  /** The whole, if it is not null, is the collection or map of which this is a view. */
  SynchronizedCollection(Collection source, Object whole) {
    super(source);
    mutex = whole == null ? this : whole;
  }

  static void requireOneThread() {
    if (Threads.areSeveral()) Model.open("the order of a synchronized sorted collection is not modelled for threads");
  }

  public Iterator iterator() { return source.iterator(); }
  public int size() { synchronized (mutex) { return source.size(); } }
  public boolean isEmpty() { synchronized (mutex) { return source.isEmpty(); } }
  public boolean contains(Object wanted) { synchronized (mutex) { return source.contains(wanted); } }
  public boolean containsAll(Collection wanted) { synchronized (mutex) { return source.containsAll(wanted); } }
  public Object[] toArray() { synchronized (mutex) { return source.toArray(); } }
  public Object[] toArray(Object[] target) { synchronized (mutex) { return source.toArray(target); } }
  public Object[] toArray(IntFunction<Object[]> maker) { synchronized (mutex) { return source.toArray(maker); } }
  public void forEach(Consumer<Object> action) { synchronized (mutex) { source.forEach(action); } }
  public String toString() { synchronized (mutex) { return source.toString(); } }
  public boolean add(Object element) { synchronized (mutex) { return source.add(element); } }
  public boolean addAll(Collection elements) { synchronized (mutex) { return source.addAll(elements); } }
  public boolean remove(Object wanted) { synchronized (mutex) { return source.remove(wanted); } }
  public boolean removeAll(Collection other) { synchronized (mutex) { return source.removeAll(other); } }
  public boolean retainAll(Collection other) { synchronized (mutex) { return source.retainAll(other); } }
  public boolean removeIf(Predicate<Object> test) { synchronized (mutex) { return source.removeIf(test); } }
  public void clear() { synchronized (mutex) { source.clear(); } }
}
