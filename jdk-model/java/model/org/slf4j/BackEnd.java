package model.org.slf4j;

import model.java.util.logging.Logs;
import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A logger, of whichever class the back end has. */
@SharedIdentity
final class BackEnd implements Logger {
  BackEnd() {
    Logs.start();
    Model.assumes("slf4j");
  }

  public String getName() { return Any.string(); }
  public String toString() { return Any.string(); }
}
