package model.java.util.concurrent;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.java.util.*;
import model.java.util.stream.Pipeline;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class CopyOnWriteArraySet extends AbstractSet {
  private final CopyOnWriteArrayList all = new CopyOnWriteArrayList();

  public CopyOnWriteArraySet() { Fail.ifOverriding(this, CopyOnWriteArraySet.class); }

  public CopyOnWriteArraySet(Collection elements) {
    this();
    if (elements instanceof CopyOnWriteArraySet) all.addAll(elements);
    else all.addAllAbsent(elements);
  }

  public int size() { return all.size(); }
  public boolean isEmpty() { return all.isEmpty(); }
  public boolean contains(Object wanted) { return all.contains(wanted); }
  public Object[] toArray() { return all.toArray(); }
  public Object[] toArray(Object[] target) { return all.toArray(target); }
  public Iterator iterator() { return all.iterator(); }
  public void forEach(Consumer<Object> action) { all.forEach(action); }
  public Stream stream() { return ((Pipeline) all.stream()).ofASet(); }
  public java.util.Spliterator<Object> spliterator() { return Traversal.of(stream()); }
  public boolean add(Object element) { return all.addIfAbsent(element); }
  public boolean addAll(Collection elements) { return all.addAllAbsent(elements) > 0; }
  public boolean remove(Object wanted) { return all.remove(wanted); }
  public boolean removeAll(Collection other) { return all.removeAll(other); }
  public boolean retainAll(Collection other) { return all.retainAll(other); }
  public boolean removeIf(Predicate<Object> test) { return all.removeIf(test); }
  public void clear() { all.clear(); }

  public boolean containsAll(Collection wanted) {
    if (wanted instanceof Set) Model.open("JDKs differ in how a CopyOnWriteArraySet compares itself with a set");
    return all.containsAll(wanted);
  }
}
