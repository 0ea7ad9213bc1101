package model.java.util.stream;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** A collector of the JDK. Its state may be replaced at each step, which spares a box around it. */
abstract class Reduction implements Collector {
  abstract Object start();
  abstract Object add(Object state, Object element);
  Object finish(Object state) { return state; }

  /** Whether {@code finish} surely returns its argument. */
  boolean isFinished() { return false; }

  /** Whether a parallel stream may use it: partial results merge as if they had been added in order. */
  boolean mergesQuietly() { return false; }

  static Reduction of(Collector collector) {
    if (collector instanceof Reduction) return (Reduction) collector;
    Fail.ifNull(collector);
    Model.open("the program's own Collector is not modelled");
    return null;
  }
}
