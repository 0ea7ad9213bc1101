package model.java.util;

import java.util.function.Consumer;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/**
 * The methods that collections inherit, and below them the storage of the JDK's own collections: it
 * is here because a model cannot add a superclass.
 */
public abstract class AbstractCollection implements Collection {
  Object[] cells;
  int count;

  Watch newestWatch;
  boolean everWatched;
  int changes;

  /** Set once a walk may be adrift, and so may meet elements that have left. */
  boolean keepsFormer;

  Former former;
  /** While {@code removeIf} runs and no cell has been set: the elements that stay. */
  Object[] survivors;
  /** A sort holds on to the cells, so they must not be exchanged for new ones. */
  boolean isSorting;

  protected AbstractCollection() {}

  public boolean isEmpty() { return size() == 0; }
  public boolean add(Object element) { throw Fail.unsupported(); }

  public void forEach(Consumer<Object> action) {
    Fail.ifNull(action);
    for (Iterator all = iterator(); all.hasNext(); ) action.accept(all.next());
  }

  public boolean contains(Object wanted) {
    for (Iterator all = iterator(); all.hasNext(); ) {
      if (Values.matches(wanted, all.next())) return true;
    }
    return false;
  }

  public boolean remove(Object wanted) {
    for (Iterator all = iterator(); all.hasNext(); ) {
      if (Values.matches(wanted, all.next())) {
        all.remove();
        return true;
      }
    }
    return false;
  }

  public boolean containsAll(Collection wanted) {
    for (Iterator all = wanted.iterator(); all.hasNext(); ) {
      if (!contains(all.next())) return false;
    }
    return true;
  }

  public boolean addAll(Collection elements) {
    boolean changed = false;
    for (Iterator all = elements.iterator(); all.hasNext(); ) {
      if (add(all.next())) changed = true;
    }
    return changed;
  }

  public boolean removeAll(Collection other) { return removeWhere(other, true); }
  public boolean retainAll(Collection other) { return removeWhere(other, false); }

  final boolean removeWhere(Collection other, boolean contained) {
    Fail.ifNull(other);
    boolean changed = false;
    for (Iterator all = iterator(); all.hasNext(); ) {
      if (other.contains(all.next()) == contained) {
        all.remove();
        changed = true;
      }
    }
    return changed;
  }

  public void clear() {
    for (Iterator all = iterator(); all.hasNext(); ) {
      all.next();
      all.remove();
    }
  }

  public Object[] toArray() {
    Object[] target = newArray(null, size());
    return isDamaged() ? fillSomehow(target) : gather(target, null);
  }

  public Object[] toArray(Object[] target) {
    int size = size();
    if (isDamaged()) return fillSomehow(target.length < size ? newArray(target, size) : target);
    if (target.length < size) return gather(newArray(target, size), target);
    Iterator all = iterator();
    for (int i = 0; i < target.length; i++) {
      if (!all.hasNext()) {
        target[i] = null;
        return target;
      }
      target[i] = all.next();
    }
    return all.hasNext() ? withRest(target, all) : target;
  }

  private static Object[] newArray(Object[] like, int length) {
    return like == null ? new Object[length] : (Object[]) Model.newArrayLike(like, length);
  }

  /** Fills a new array. The iterator may yield fewer elements than the size has promised, or more. */
  private Object[] gather(Object[] target, Object[] offered) {
    Iterator all = iterator();
    for (int i = 0; i < target.length; i++) {
      if (!all.hasNext()) return shortened(target, i, offered);
      target[i] = all.next();
    }
    return all.hasNext() ? withRest(target, all) : target;
  }

  private Object[] shortened(Object[] elements, int length, Object[] offered) {
    if (keepsItsSize()) Model.halt();
    if (offered == null || offered.length < length) return Arrays.copyOf(elements, length);
    Model.copy(elements, 0, offered, 0, length);
    if (length < offered.length) offered[length] = null;
    return offered;
  }

  private Object[] withRest(Object[] elements, Iterator rest) {
    if (keepsItsSize()) Model.halt();
    while (rest.hasNext()) {
      int length = elements.length;
      if (length == Integer.MAX_VALUE) throw Fail.outOfMemory();
      elements = Arrays.copyOf(elements, length + 1);
      elements[length] = rest.next();
    }
    return elements;
  }

  private Object[] fillSomehow(Object[] target) {
    for (Iterator all = iterator(); target.length > 0 && all.hasNext(); ) {
      Values.put(target, Any.between(0, target.length - 1), Model.anyBoolean() ? null : all.next());
    }
    Fail.maybeOfBrokenCollection();
    return target;
  }

  /** Whether an iterator surely yields as many elements as {@code size} has just said. */
  boolean keepsItsSize() { return isJdk(); }

  public String toString() {
    Iterator all = iterator();
    if (!all.hasNext()) return "[]";
    String text = "[";
    while (true) {
      Object element = all.next();
      boolean isSelf = element instanceof Collection && element == this;
      text = Model.concat(text, isSelf ? "(this Collection)" : Values.text(element));
      if (!all.hasNext()) return Model.concat(text, "]");
      text = Model.concat(text, ", ");
    }
  }

  /** Whether the class is the JDK's own, so that no method is overridden. */
  boolean isJdk() { return false; }

  static boolean belongsToJdk(Object collection) {
    if (collection instanceof Wrapper) return ((Wrapper) collection).wrapsJdk;
    return collection instanceof AbstractCollection && ((AbstractCollection) collection).isJdk();
  }

  /** See {@code Values.printsQuietly}. */
  public boolean printsQuietly() { return false; }

  static boolean areValues(Object[] cells, int count) {
    for (int i = 0; i < count; i++) {
      Object element = Model.get(cells, i);
      if (element != null && !Values.isValue(element)) return false;
    }
    return true;
  }

  // What cursors ask of their collection.

  /** The collection that holds the cells of this view. */
  AbstractCollection root() { return this; }

  /** Whether a stale iterator throws, rather than carrying on in some way. */
  boolean failsFast() { return true; }

  /** Whether a stream may fix its bounds when it is made, and not at its terminal operation. */
  boolean bindsStreamsEarly() { return false; }

  RuntimeException pastTheEnd() { return Fail.noElement(); }
  boolean seemsToHaveNext(Cursor stale) { return stale.position != count; }
  Object visit(int index) { return Model.get(cells, index); }
  void deleteVisited(int index) { deleteCells(index, index + 1); }
  void beforeWrite() {}

  /** See {@code HashTable.damage}. */
  boolean isDamaged() { return false; }

  /** What {@code remove} does for a cursor that is adrift. */
  void deleteAdrift() { Fail.reentered(); }

  final void deleteSome() {
    if (count > 0 && Model.anyBoolean()) deleteVisited(someIndex());
  }

  /** An element that the collection has or had. The caller has another way on if there is none. */
  final Object someElement() {
    return former != null && Model.anyBoolean() ? former.pick() : cell(someIndex());
  }

  final int someIndex() {
    int size = count;
    if (size <= 0) Model.halt();
    return Any.between(0, size - 1);
  }

  /** Comes before cells are overwritten or dropped, and after the change is noted. */
  final void retire(int from, int count) {
    if (survivors != null) survivors = null;
    if (keepsFormer) former = Former.keep(former, cells, from, count);
  }

  // The storage. Callers check the indices.

  Object cell(int index) { return Model.get(cells, index); }
  void setCell(int index, Object element) {
    retire(index, 1);
    Model.set(cells, index, element);
  }

  final void appendCell(Object element) {
    int index = count;
    if (index == Integer.MAX_VALUE) throw Fail.outOfMemory();
    if (everWatched) noteChange();
    Model.set(cells, index, element);
    count = index + 1;
  }

  void insertCell(int index, Object element) {
    int size = count;
    if (size == Integer.MAX_VALUE) throw Fail.outOfMemory();
    if (everWatched) noteChange();
    if (index < size) Model.copy(cells, index, cells, index + 1, size - index);
    Model.set(cells, index, element);
    count = size + 1;
  }

  void deleteCells(int from, int to) {
    int size = count;
    if (everWatched) noteRemoval(from, to - from);
    if (to < size) Model.copy(cells, to, cells, from, size - to);
    int rest = size - (to - from);
    if (rest < 0 || rest > size) Model.halt();
    count = rest;
  }

  /** The collection must have that cell. */
  final Object takeCell(int index) {
    int size = count;
    if (size <= 0) Model.halt();
    Object element = Model.get(cells, index);
    if (everWatched) noteRemoval(index, 1);
    if (index < size - 1) Model.copy(cells, index + 1, cells, index, size - 1 - index);
    count = size - 1;
    return element;
  }

  final void clearCells() {
    if (everWatched) noteRemoval(0, count);
    count = 0;
  }

  private void noteRemoval(int from, int count) {
    noteChange();
    retire(from, count);
  }

  final void noteChange() {
    if (!everWatched) return;
    for (Watch watch = newestWatch; watch != null; watch = watch.olderWatch) {
      watch.stale = true;
      watch.lastSeen = changes;
      if (watch.seesFormer) keepsFormer = true;
    }
    newestWatch = null;
    changes++;
  }

  /** For methods that count as a change on some JDKs only. */
  final void notePossibleChange() {
    if (newestWatch != null && Model.anyBoolean()) noteChange();
  }
}
