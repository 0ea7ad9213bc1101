package model.org.apache.commons.logging;

import model.java.util.logging.Logs;
import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A logger, of whichever class the back end has. */
@SharedIdentity
final class BackEnd implements Log {
  BackEnd() {
    Logs.start();
    Model.assumes("commons_logging");
  }

  public String toString() { return Any.string(); }
}
