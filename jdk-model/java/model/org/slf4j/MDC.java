package model.org.slf4j;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Some back ends keep no context, so a value may always be missing. */
public class MDC {
  private MDC() {}

  public static void clear() { Model.assumes("slf4j"); }
  public static void remove(String key) { get(key); }
  public static void put(String key, String value) { get(key); }

  public static String get(String key) {
    Model.assumes("slf4j");
    if (key == null) throw Fail.argument();
    return Any.stringOrNull();
  }
}
