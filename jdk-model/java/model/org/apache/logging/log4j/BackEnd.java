package model.org.apache.logging.log4j;

import model.java.util.logging.Logs;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.org.apache.logging.log4j.util.Supplier;

/** A logger, of whichever class the back end has. */
@SharedIdentity
final class BackEnd implements Logger {
  BackEnd() {
    Logs.start();
    Model.assumes("log4j");
  }

  public String getName() { return Any.string(); }
  public String toString() { return Any.string(); }

  /** Some versions take a null supplier for a null value. */
  static Object valueOf(Supplier<?> supplier) {
    if (supplier == null && Model.anyBoolean()) return null;
    return supplier.get();
  }

  /** A back end may need the level for itself. */
  static void check(Level level) {
    if (level == null && Model.anyBoolean()) throw Fail.nullPointer();
  }
}
