package model.org.apache.logging.log4j;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Some back ends keep no context, so a value may always be missing. */
public final class ThreadContext {
  private ThreadContext() {}

  public static void clearMap() { Model.assumes("log4j"); }
  public static void clearAll() { clearMap(); }
  public static void remove(String key) { get(key); }

  public static void put(String key, String value) {
    get(key);
    get(value);
  }

  public static String get(String key) {
    Model.assumes("log4j");
    if (key == null && Model.anyBoolean()) throw Model.anyBoolean() ? Fail.nullPointer() : Fail.argument();
    return Any.stringOrNull();
  }
}
