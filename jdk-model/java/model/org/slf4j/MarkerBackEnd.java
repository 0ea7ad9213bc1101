package model.org.slf4j;

import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A marker, of whichever class the back end has. */
@SharedIdentity
final class MarkerBackEnd implements Marker {
  MarkerBackEnd() { Model.assumes("slf4j"); }

  public String getName() { return Any.string(); }
  public String toString() { return Any.string(); }
}
