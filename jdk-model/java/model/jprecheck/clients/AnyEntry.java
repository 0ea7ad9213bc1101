package model.jprecheck.clients;

public final class AnyEntry {
  private AnyEntry() {}

  public static Object getKey(Object self) { return Client.element(self); }
  public static Object getValue(Object self) { return Client.element(self); }
  public static String toString(Object self) { return AnyCollection.toString(self); }
  public static int hashCode(Object self) { return AnyCollection.hashCode(self); }
}
