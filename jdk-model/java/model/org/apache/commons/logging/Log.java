package model.org.apache.commons.logging;

import model.java.util.logging.Logs;
import model.jprecheck.Model;

/** The methods have bodies here so that the logger of any back end needs none. */
public interface Log {
  //# for $name $Name: trace Trace, debug Debug, info Info, warn Warn, error Error, fatal Fatal
  default boolean is$NameEnabled() { return Model.anyBoolean(); }
  default void $name(Object message) { Logs.message(message); }

  default void $name(Object message, Throwable thrown) {
    Logs.message(message);
    Logs.trace(thrown);
  }
  //# end
}
