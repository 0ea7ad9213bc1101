package model.jprecheck.clients;

import java.util.Collection;
import model.jprecheck.Any;
import model.jprecheck.Model;

public final class AnyList {
  private AnyList() {}

  public static Object get(Object self, int index) {
    if (index < 0 || index >= Client.size(self)) throw Client.index();
    return Client.element(self);
  }

  public static Object set(Object self, int index, Object element) {
    refuse(self);
    Object old = get(self, index);
    AnyCollection.resize(self, element, Client.size(self));
    return old;
  }

  public static boolean add(Object self, Object element) {
    add(self, Client.size(self), element);
    return true;
  }

  public static void add(Object self, int index, Object element) {
    refuse(self);
    int size = Client.size(self);
    if (index < 0 || index > size) throw Client.index();
    AnyCollection.resize(self, element, size == Integer.MAX_VALUE ? size : size + 1);
  }

  public static Object remove(Object self, int index) {
    refuse(self);
    Object old = get(self, index);
    AnyCollection.resize(self, null, Client.size(self) - 1);
    return old;
  }

  public static boolean addAll(Object self, int index, Collection elements) {
    if (Model.anyBoolean()) Client.ifNull(elements);
    if (index < 0 || index > Client.size(self)) throw Client.index();
    return AnyCollection.addAll(self, elements);
  }

  //# for $find: indexOf, lastIndexOf
  public static int $find(Object self, Object wanted) {
    AnyCollection.search(self, wanted);
    return Any.between(-1, Client.size(self) - 1);
  }
  //# end

  /** A list that cannot change says so before it looks at the index. */
  private static void refuse(Object self) {
    if (Client.mayRefuse(self)) throw Client.unsupported();
  }
}
