package model.java.util.logging;

import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A level that the configuration or {@code parse} has made of a number. */
@SharedIdentity
final class OtherLevel extends Level {
  OtherLevel() { super(Model.anyInt(), Any.string()); }
}
