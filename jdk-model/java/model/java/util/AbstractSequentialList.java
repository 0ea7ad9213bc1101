package model.java.util;

import java.util.function.Supplier;
import model.jprecheck.Fail;

public abstract class AbstractSequentialList extends AbstractList {
  protected AbstractSequentialList() {}

  public Iterator iterator() { return listIterator(); }
  public Object get(int index) { return orBadIndex(() -> listIterator(index).next()); }

  public Object set(int index, Object element) {
    return orBadIndex(() -> {
      ListIterator place = listIterator(index);
      Object before = place.next();
      place.set(element);
      return before;
    });
  }

  public Object remove(int index) {
    return orBadIndex(() -> {
      ListIterator place = listIterator(index);
      Object element = place.next();
      place.remove();
      return element;
    });
  }

  public void add(int index, Object element) {
    orBadIndex(() -> {
      listIterator(index).add(element);
      return null;
    });
  }

  public boolean addAll(int index, Collection elements) {
    return (Boolean) orBadIndex(() -> {
      ListIterator place = listIterator(index);
      boolean changed = false;
      for (Iterator all = elements.iterator(); all.hasNext(); changed = true) place.add(all.next());
      return changed;
    });
  }

  private static Object orBadIndex(Supplier<Object> work) {
    try {
      return work.get();
    } catch (java.util.NoSuchElementException outside) {
      throw Fail.index();
    }
  }
}
