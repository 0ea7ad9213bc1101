package model.java.util;

import model.jprecheck.Fail;

public abstract class AbstractQueue extends AbstractCollection {
  protected AbstractQueue() {}

  public abstract boolean offer(Object element);
  public abstract Object poll();
  public abstract Object peek();

  public Object remove() { return present(poll()); }
  public Object element() { return present(peek()); }

  private static Object present(Object element) {
    if (element == null) throw Fail.noElement();
    return element;
  }

  public boolean add(Object element) {
    if (!offer(element)) throw Fail.state();
    return true;
  }

  public void clear() {
    while (poll() != null) {}
  }

  public boolean addAll(Collection elements) {
    if (elements == this) throw Fail.argument();
    return super.addAll(elements);
  }
}
