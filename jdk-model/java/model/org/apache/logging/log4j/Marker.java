package model.org.apache.logging.log4j;

import model.jprecheck.Any;

public interface Marker extends java.io.Serializable {
  default String getName() { return Any.string(); }
}
