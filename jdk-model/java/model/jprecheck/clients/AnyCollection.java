package model.jprecheck.clients;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import model.java.util.ClientWalk;
import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** {@code Collection} and {@code Set}. */
public final class AnyCollection {
  private AnyCollection() {}

  public static int size(Object self) { return Client.size(self); }
  public static boolean isEmpty(Object self) { return Client.size(self) == 0; }
  public static Iterator iterator(Object self) { return new ClientWalk(self, ClientWalk.ELEMENTS); }
  public static void clear(Object self) { resize(self, null, 0); }

  public static boolean contains(Object self, Object wanted) {
    search(self, wanted);
    return Client.size(self) > 0 && Model.anyBoolean();
  }

  public static boolean add(Object self, Object element) {
    if (!isList(self)) {
      search(self, element);
      // A queue may be full, and a range of a sorted set may refuse the element.
      if (!isHashed(self) && Model.anyBoolean()) throw Model.anyBoolean() ? Client.state() : Client.argument();
    }
    resize(self, element, Any.between(1, Integer.MAX_VALUE));
    return Model.anyBoolean();
  }

  public static boolean remove(Object self, Object wanted) {
    search(self, wanted);
    Client.change(self, null, null);
    return Model.anyBoolean();
  }

  public static boolean addAll(Object self, Collection elements) {
    Client.ifNull(elements);
    if (Model.anyBoolean()) for (Object element : elements.toArray()) add(self, element);
    else if (!isList(self)) for (Object element : elements) add(self, element);
    Client.change(self, null, null);
    return Model.anyBoolean();
  }

  public static void forEach(Object self, Consumer<Object> action) {
    Client.ifNull(action);
    int version = Client.recall(self, Client.VERSION);
    for (Iterator all = iterator(self); all.hasNext(); ) action.accept(all.next());
    if (Client.recall(self, Client.VERSION) != version) throw Client.modified();
  }

  public static boolean removeIf(Object self, Predicate<Object> test) {
    Client.ifNull(test);
    forEach(self, test::test);
    Client.change(self, null, null);
    return Model.anyBoolean();
  }

  /** Each use of the stream is one of unknown code. */
  public static Stream stream(Object self) {
    Client.ifStale(self);
    Client.run(self, null);
    Object stream = Client.unknown();
    if (!(stream instanceof Stream)) Model.halt();
    return (Stream) stream;
  }

  public static Object[] toArray(Object self) { return toArray(self, new Object[0]); }

  public static Object[] toArray(Object self, Object[] given) {
    Client.ifNull(given);
    int size = Client.size(self);
    Object[] all = given.length >= size ? given : (Object[]) Model.newArrayLike(given, size);
    for (int i = 0; i < size; i++) Values.put(all, i, Client.element(self));
    if (size < all.length) Values.put(all, size, null);
    return all;
  }

  public static String toString(Object self) {
    Client.ifStale(self);
    Values.text(Client.element(self));
    return Any.string();
  }

  public static int hashCode(Object self) {
    Client.ifStale(self);
    Object element = Client.element(self);
    if (element != null) element.hashCode();
    return Model.anyInt();
  }

  public static boolean equals(Object self, Object other) {
    if (other == null) return false;
    hashCode(self);
    Client.show(self, other);
    Values.matches(Client.element(self), Client.element(self));
    if (other instanceof Collection) {
      ((Collection) other).size();
      for (Object element : (Collection) other) Values.matches(element, Client.element(self));
    }
    return Model.anyBoolean();
  }

  static void resize(Object self, Object added, int size) {
    Client.change(self, added, null);
    Client.note(self, Client.SIZE, size);
  }

  /** Makes the calls with which a collection or a map looks for the value. */
  static void search(Object self, Object wanted) {
    boolean takesAll = (isList(self) || isHashed(self)) && !Client.mayRefuse(self);
    if (wanted == null) {
      if (!takesAll && Model.anyBoolean()) throw Client.nullPointer();
      return;
    }
    Client.ifStale(self);
    Client.show(self, wanted);
    while (Model.anyBoolean()) {
      if (Model.anyBoolean()) wanted.equals(Client.element(self));
      else if (isList(self)) return;
      else if (Model.anyBoolean()) wanted.hashCode();
      else order(self, wanted, Client.element(self));
    }
  }

  private static void order(Object self, Object wanted, Object element) {
    if (isHashed(self)) {
      // A bucket that has become a tree compares keys of one class.
      if (element == null || Values.isPlain(wanted) || !(wanted instanceof Comparable)) return;
      try {
        ((Comparable<Object>) wanted).compareTo(element);
      } catch (ClassCastException ofAnotherClass) {
        return;
      }
      return;
    }
    Object order = Client.any();
    if (order instanceof Comparator) ((Comparator<Object>) order).compare(wanted, nonNull(element));
    else ((Comparable<Object>) wanted).compareTo(nonNull(element));
  }

  private static Object nonNull(Object value) {
    if (value == null) Model.halt();
    return value;
  }

  private static boolean isList(Object self) { return self instanceof List; }

  private static boolean isHashed(Object self) { return self instanceof HashSet || self instanceof HashMap; }
}
