package model.org.slf4j;

import model.jprecheck.Any;

public interface Marker {
  default String getName() { return Any.string(); }
}
