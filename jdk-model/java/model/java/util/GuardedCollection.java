package model.java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** The view of {@code Collections.checkedCollection}. Without a type it checks nothing. */
@SharedIdentity
class GuardedCollection extends Wrapper {
  final Class<?> type;

  GuardedCollection(Collection source, Class<?> type) {
    super(source);
    this.type = type;
  }

  public boolean add(Object element) { return source.add(checked(type, element)); }
  public boolean addAll(Collection elements) { return source.addAll(checkedCopy(elements)); }
  public boolean remove(Object wanted) { return source.remove(wanted); }
  public boolean removeAll(Collection other) { return source.removeAll(other); }
  public boolean retainAll(Collection other) { return source.retainAll(other); }
  public boolean removeIf(Predicate<Object> test) { return source.removeIf(test); }
  public void clear() { source.clear(); }

  public Iterator iterator() {
    Iterator all = source.iterator();
    if (type == null) return all;
    return new Iterator() {
      public boolean hasNext() { return all.hasNext(); }
      public Object next() { return all.next(); }
      public void remove() { all.remove(); }

      public void forEachRemaining(Consumer<Object> action) {
        if (Model.anyBoolean()) all.forEachRemaining(action);
        else Iterator.super.forEachRemaining(action);
      }
    };
  }

  static Object checked(Class<?> type, Object element) {
    if (type != null && element != null && !type.isInstance(element)) throw Fail.cast();
    return element;
  }

  final Collection checkedCopy(Collection elements) {
    if (type == null) return elements;
    Fail.ifNull(elements);
    if (!wrapsJdk || !AbstractCollection.belongsToJdk(elements) || type.isPrimitive()) Fail.inherited();
    Object[] all = elements.toArray();
    for (Object element : all) checked(type, element);
    return new ArrayView(all);
  }
}
