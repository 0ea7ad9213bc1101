package model.jprecheck.clients;

import java.util.Map;
import model.jprecheck.Model;
import model.jprecheck.Values;

public final class AnyEntry {
  private AnyEntry() {}

  public static Object getKey(Object self) { return Client.element(self); }
  public static Object getValue(Object self) { return Client.element(self); }
  public static String toString(Object self) { return AnyCollection.toString(self); }
  public static int hashCode(Object self) { return AnyCollection.hashCode(self); }

  public static boolean equals(Object self, Object other) {
    if (!(other instanceof Map.Entry<?, ?> entry)) return false;
    Client.show(self, other);
    Values.matches(Client.element(self), Model.anyBoolean() ? entry.getKey() : entry.getValue());
    return Model.anyBoolean();
  }
}
