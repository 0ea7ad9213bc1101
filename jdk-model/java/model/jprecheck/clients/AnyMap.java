package model.jprecheck.clients;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import model.java.util.ClientSet;
import model.java.util.ClientValues;
import model.java.util.ClientWalk;
import model.jprecheck.Model;
import model.jprecheck.Values;

public final class AnyMap {
  private AnyMap() {}

  public static int size(Object self) { return Client.size(self); }
  public static boolean isEmpty(Object self) { return Client.size(self) == 0; }
  public static void clear(Object self) { AnyCollection.clear(self); }
  public static String toString(Object self) { return AnyCollection.toString(self); }
  public static int hashCode(Object self) { return AnyCollection.hashCode(self); }
  public static Set keySet(Object self) { return (Set) (Object) new ClientSet(self, ClientWalk.ELEMENTS); }
  public static Set entrySet(Object self) { return (Set) (Object) new ClientSet(self, ClientWalk.ENTRIES); }
  public static Collection values(Object self) { return (Collection) (Object) new ClientValues(self, false); }
  public static boolean containsKey(Object self, Object key) { return AnyCollection.contains(self, key); }

  public static boolean equals(Object self, Object other) {
    if (!(other instanceof Map)) return false;
    ((Map) other).size();
    try {
      Values.matches(Client.element(self), ((Map) other).get(Client.element(self)));
    } catch (ClassCastException | NullPointerException refused) {
      return false;
    }
    return Model.anyBoolean();
  }

  public static Object get(Object self, Object key) {
    AnyCollection.search(self, key);
    // Reading is a change of a map in access order.
    Client.forget(Client.VERSION);
    Client.forget(Client.STALE);
    return Client.element(self);
  }

  public static Object getOrDefault(Object self, Object key, Object fallback) {
    Object value = get(self, key);
    return Model.anyBoolean() ? value : fallback;
  }

  public static Object put(Object self, Object key, Object value) {
    AnyCollection.search(self, key);
    if (!(self instanceof HashMap)) {
      if (value == null && Model.anyBoolean()) throw Client.nullPointer();
      if (Model.anyBoolean()) throw Client.argument();
    }
    Client.change(self, key, value);
    return Client.element(self);
  }

  public static Object putIfAbsent(Object self, Object key, Object value) { return put(self, key, value); }

  public static void putAll(Object self, Map<?, ?> source) {
    Client.ifNull(source);
    source.size();
    for (Map.Entry<?, ?> entry : source.entrySet()) put(self, entry.getKey(), entry.getValue());
    Client.change(self, null, null);
  }

  public static Object remove(Object self, Object key) {
    AnyCollection.remove(self, key);
    return Client.element(self);
  }
}
