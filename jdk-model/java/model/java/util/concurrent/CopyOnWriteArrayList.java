package model.java.util.concurrent;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import model.java.util.*;
import model.java.util.stream.Stream;
import model.jprecheck.Atomic;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** Whatever may call the program works on a snapshot. A write from such a call is not followed. */
@Atomic
public class CopyOnWriteArrayList implements List {
  private ArrayList all;
  private transient boolean isBusy;

  public CopyOnWriteArrayList() { this(new Object[0]); }
  public CopyOnWriteArrayList(Collection elements) { this(elements.toArray()); }

  public CopyOnWriteArrayList(Object[] elements) {
    Fail.ifOverriding(this, CopyOnWriteArrayList.class);
    all = new ArrayList(Arrays.asList(elements));
  }

  private List snapshot() { return new FixedList(toArray(), true); }

  private ArrayList writable() {
    if (isBusy) Fail.reentered();
    return all;
  }

  /** Lets the change call the program, and keeps its result only if it ends normally. */
  private synchronized boolean rewrite(Predicate<ArrayList> change) {
    ArrayList copy = new ArrayList(writable());
    isBusy = true;
    try {
      boolean changed = change.test(copy);
      all = copy;
      return changed;
    } finally {
      isBusy = false;
    }
  }

  private int element(int index) {
    if (index < 0 || index >= all.size()) throw Fail.arrayIndex();
    return index;
  }

  public synchronized int size() { return all.size(); }
  public synchronized boolean isEmpty() { return all.isEmpty(); }
  public synchronized Object get(int index) { return all.get(element(index)); }
  public synchronized Object getFirst() { return all.getFirst(); }
  public synchronized Object getLast() { return all.getLast(); }
  public boolean contains(Object wanted) { return snapshot().contains(wanted); }
  public boolean containsAll(Collection wanted) { return snapshot().containsAll(wanted); }
  public int indexOf(Object wanted) { return snapshot().indexOf(wanted); }
  public int lastIndexOf(Object wanted) { return snapshot().lastIndexOf(wanted); }
  public synchronized Object[] toArray() { return all.toArray(); }
  public synchronized Object[] toArray(Object[] target) { return all.toArray(target); }
  public Iterator iterator() { return snapshot().listIterator(); }
  public ListIterator listIterator() { return snapshot().listIterator(); }
  public ListIterator listIterator(int index) { return snapshot().listIterator(index); }
  public void forEach(Consumer<Object> action) { snapshot().forEach(action); }
  public Stream stream() { return snapshot().stream(); }
  public java.util.Spliterator<Object> spliterator() { return snapshot().spliterator(); }
  public int hashCode() { return snapshot().hashCode(); }
  public String toString() { return Arrays.toString(toArray()); }

  public boolean equals(Object other) {
    if (!(other instanceof List) || other == this) return other == this;
    Iterator theirs = ((List) other).listIterator();
    for (Object element : toArray()) {
      if (!theirs.hasNext()) return false;
      Object next = theirs.next();
      if (!(Model.jdkAtMost(8) ? Values.matches(element, next) : Values.same(element, next))) return false;
    }
    return !theirs.hasNext();
  }

  public synchronized Object set(int index, Object element) { return writable().set(element(index), element); }
  public synchronized boolean add(Object element) { return writable().add(element); }
  public synchronized void add(int index, Object element) { writable().add(index, element); }
  public void addFirst(Object element) { add(0, element); }
  public void addLast(Object element) { add(element); }
  public synchronized Object remove(int index) { return writable().remove(element(index)); }
  public synchronized Object removeFirst() { return writable().removeFirst(); }
  public synchronized Object removeLast() { return writable().removeLast(); }
  public synchronized void clear() { writable().clear(); }
  public boolean remove(Object wanted) { return rewrite(copy -> copy.remove(wanted)); }
  public boolean removeIf(Predicate<Object> test) { return rewrite(copy -> copy.removeIf(test)); }
  public boolean removeAll(Collection other) { return rewrite(copy -> copy.removeAll(other)); }
  public boolean retainAll(Collection other) { return rewrite(copy -> copy.retainAll(other)); }
  public boolean addIfAbsent(Object element) { return rewrite(copy -> !copy.contains(element) && copy.add(element)); }

  public synchronized boolean addAll(Collection elements) {
    List added = Arrays.asList(elements.toArray());
    return writable().addAll(added);
  }

  public synchronized boolean addAll(int index, Collection elements) {
    List added = Arrays.asList(elements.toArray());
    return writable().addAll(index, added);
  }

  public synchronized int addAllAbsent(Collection elements) {
    Object[] offered = elements.toArray();
    int before = size();
    rewrite(copy -> {
      for (Object element : offered) {
        if (!copy.contains(element)) copy.add(element);
      }
      return true;
    });
    return size() - before;
  }

  public void replaceAll(UnaryOperator<Object> operator) {
    rewrite(copy -> {
      copy.replaceAll(operator);
      return true;
    });
  }

  public void sort(Comparator order) {
    rewrite(copy -> {
      copy.sort(order);
      return true;
    });
  }

  public synchronized Object clone() {
    CopyOnWriteArrayList copy = (CopyOnWriteArrayList) Model.shallowCopy(this);
    copy.all = new ArrayList(all);
    copy.isBusy = false;
    return copy;
  }

  public List subList(int from, int to) {
    Model.open("a sublist of a CopyOnWriteArrayList is not modelled");
    return null;
  }
}
