package model.java.util;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** A range of a JDK list. Every access first checks that the list was not changed from outside. */
class SubList extends AbstractList {
  private final AbstractCollection parent;
  private final int offset;
  private final Watch watch;

  private static final class Indexed extends SubList implements java.util.RandomAccess {
    Indexed(AbstractCollection parent, int from, int to) { super(parent, from, to); }
  }

  static List of(AbstractCollection parent, int from, int to) {
    if (parent instanceof java.util.RandomAccess) return new Indexed(parent, from, to);
    return new SubList(parent, from, to);
  }

  private SubList(AbstractCollection parent, int from, int to) {
    Cells.checkRange(from, to, parent.count);
    this.parent = parent;
    offset = from;
    count = to - from;
    watch = new Watch(parent.root());
  }

  public int size() {
    watch.failIfStale();
    return count;
  }

  public Object get(int index) {
    check(index, count - 1);
    return cell(index);
  }

  public Object set(int index, Object element) {
    Object before = get(index);
    setCell(index, element);
    return before;
  }

  public void add(int index, Object element) {
    check(index, count);
    insertCell(index, element);
  }

  public Object remove(int index) {
    Object element = get(index);
    deleteCells(index, index + 1);
    return element;
  }

  public void clear() {
    if (size() > 0) deleteCells(0, count);
    else if (!(root() instanceof ArrayView) && Model.anyBoolean()) deleteCells(0, 0);
  }

  public Iterator iterator() { return listIterator(0); }

  public ListIterator listIterator(int index) {
    check(index, count);
    return new ListCursor(this, index);
  }

  public List subList(int from, int to) {
    if (watch.stale) Fail.reentered();
    return SubList.of(this, from, to);
  }

  public int indexOf(Object wanted) { return Cells.indexOf(current(), wanted); }
  public int lastIndexOf(Object wanted) { return Cells.lastIndexOf(current(), wanted); }
  public boolean contains(Object wanted) { return indexOf(wanted) >= 0; }

  public boolean addAll(Collection elements) { return addAll(current().count, elements); }

  public boolean addAll(int index, Collection elements) {
    if (index < 0 || index > current().count) throw Fail.index();
    Object[] added = Cells.elementsOf(elements);
    for (Object element : added) current().insertCell(index++, element);
    return added.length > 0;
  }

  public void sort(Comparator order) {
    Object[] sorted = current().toArray();
    try {
      Sorting.sort(sorted, 0, sorted.length, order);
    } catch (Throwable thrown) {
      if (!Fail.isOfTheJvm(thrown)) Model.open("an exception may leave a sublist half sorted");
      throw thrown;
    }
    for (int i = 0; i < sorted.length; i++) current().setCell(i, sorted[i]);
    if (!(root() instanceof ArrayList) || Model.jdkAtMost(20) || Model.anyBoolean()) return;
    root().noteChange();
    if (Model.anyBoolean()) watch.renew();
  }

  public boolean removeAll(Collection other) { return removeContained(other, true); }
  public boolean retainAll(Collection other) { return removeContained(other, false); }

  private boolean removeContained(Collection other, boolean contained) {
    Fail.ifNull(other);
    // JDKs differ in what such a collection would see, and in what an exception leaves behind.
    if (other instanceof SubList || other == root() || !belongsToJdk(other)) Fail.reentered();
    try {
      return removeIf(element -> other.contains(element) == contained);
    } catch (Throwable thrown) {
      if (!Fail.isOfTheJvm(thrown)) Model.open("an exception may leave a bulk removal half done");
      throw thrown;
    }
  }

  public boolean removeIf(Predicate<Object> test) {
    Fail.ifNull(test);
    if (!(current().root() instanceof ArrayList) || Model.jdkAtMost(8)) return super.removeIf(test);
    // Later JDKs test all elements of an ArrayList's range before they remove one.
    int[] leaving = Model.intCells();
    int found = 0;
    for (int i = 0, size = count; i < size; i++) {
      if (found > i) Model.halt();
      if (test.test(cell(i))) Model.set(leaving, found++, i);
      current();
    }
    for (int i = found - 1; i >= 0; i--) {
      int index = Model.get(leaving, i);
      if (index < 0 || index >= count) Model.halt();
      deleteCells(index, index + 1);
    }
    return found > 0;
  }

  public void replaceAll(UnaryOperator<Object> operator) {
    Fail.ifNull(operator);
    for (int i = 0, size = current().count; i < size; i++) {
      Object replacement = operator.apply(cell(i));
      current().setCell(i, replacement);
    }
  }

  private SubList current() {
    if (watch.stale) Fail.reentered();
    return this;
  }

  private void check(int index, int greatest) {
    if ((index < 0 || index > greatest) && (!watch.stale || Model.anyBoolean())) throw Fail.index();
    watch.failIfStale();
  }

  boolean isJdk() { return true; }
  AbstractCollection root() { return watch.watched; }
  Object visit(int index) { return cell(index); }
  Object cell(int index) { return parent.cell(offset + index); }
  void setCell(int index, Object element) { parent.setCell(offset + index, element); }

  boolean bindsStreamsEarly() {
    current();
    return true;
  }

  boolean seemsToHaveNext(Cursor stale) {
    return root() instanceof ArrayList ? stale.position != count : stale.position < count;
  }

  void insertCell(int index, Object element) {
    parent.insertCell(offset + index, element);
    watch.renew();
    count++;
  }

  void deleteCells(int from, int to) {
    parent.deleteCells(offset + from, offset + to);
    watch.renew();
    count -= to - from;
  }
}
