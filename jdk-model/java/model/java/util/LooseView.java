package model.java.util;

import java.util.function.Predicate;
import model.java.util.stream.Pipeline;
import model.java.util.stream.Stream;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/**
 * What a proof sees of a concurrent collection that another thread may be changing. A walk meets any number
 * of the elements that the collection has had since the walk began, in any order.
 */
public abstract class LooseView extends AbstractCollection {
  /** Any element as it is stored, or null if there may be none. */
  protected abstract Object pick();

  /** Removes what was picked, unless it has left or changed. */
  protected abstract void drop(Object picked);

  protected Object shown(Object picked) { return picked; }

  public int size() { return Any.size(); }
  public Iterator iterator() { return new Walk(); }
  public Stream stream() { return Pipeline.over(this, true); }
  public java.util.Spliterator<Object> spliterator() { return Traversal.of(stream()); }
  public Object[] toArray() { return gathered().toArray(); }
  public Object[] toArray(Object[] target) { return gathered().toArray(target); }
  public boolean removeIf(Predicate<Object> test) { return super.removeIf(test) && Model.anyBoolean(); }
  public boolean remove(Object wanted) { return wanted != null && super.remove(wanted) && Model.anyBoolean(); }

  public boolean add(Object element) {
    Model.open("adding to a view of this map");
    return false;
  }

  /** JDKs differ in which of the two collections they walk. */
  public boolean removeAll(Collection other) {
    Fail.ifNull(other);
    if (!belongsToJdk(other)) Fail.inherited();
    if (this instanceof Set) for (Iterator all = other.iterator(); Model.anyBoolean() && all.hasNext(); ) remove(all.next());
    removeWhere(other, true);
    return Model.anyBoolean();
  }

  private ArrayList gathered() {
    ArrayList all = new ArrayList();
    for (Iterator each = iterator(); each.hasNext(); ) all.add(each.next());
    return all;
  }

  private final class Walk implements Iterator {
    /** The JDK fetches an element before it is asked for it, so this one may have left by then. */
    private Object spare = pick();

    private boolean isPromised;
    private Object last;

    public boolean hasNext() {
      Object fresh = pick();
      if (fresh != null && (spare == null || Model.anyBoolean())) spare = fresh;
      if (!isPromised && (spare == null || Model.anyBoolean())) return false;
      isPromised = true;
      return true;
    }

    public Object next() {
      if (!hasNext()) throw Fail.noElement();
      isPromised = false;
      last = spare;
      if (last == null) Model.halt();
      return shown(last);
    }

    public void remove() {
      if (last == null) throw Fail.state();
      drop(last);
      last = null;
    }
  }
}
