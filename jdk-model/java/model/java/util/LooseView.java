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

  /** Whether an iterator fetches each element a step early, so that it may have left when it is shown. */
  protected boolean fetchesAhead() { return true; }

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
    private boolean goesOn;
    private Object ahead, last;

    Walk() { advance(); }

    private void advance() {
      goesOn = Model.anyBoolean();
      if (goesOn && fetchesAhead()) ahead = picked();
    }

    private Object picked() {
      Object element = pick();
      if (element == null) Model.halt();
      return element;
    }

    public boolean hasNext() { return goesOn; }

    public Object next() {
      if (!goesOn) throw Fail.noElement();
      last = fetchesAhead() ? ahead : picked();
      if (last == null) Model.halt();
      advance();
      return shown(last);
    }

    public void remove() {
      if (last == null) throw Fail.state();
      drop(last);
      last = null;
    }
  }
}
