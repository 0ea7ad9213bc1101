package model.java.util.stream;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** What the streams of every element type share. A stream pulls from the one before it. */
abstract class Stage {
  private boolean used;

  /** Whether a stage up to here takes in more than it is asked for, by sorting or flattening. */
  boolean sorts;

  boolean flattens;

  Stage() {}

  Stage(Stage before, Object argument) {
    before.use(argument);
    sorts = before.sorts;
    flattens = before.flattens;
  }

  /** Makes the next element current, if there is one. It is not called again after a false. */
  abstract boolean advance();

  /** The number of elements if the JDK knows it without running the callbacks, or else -1. */
  long knownSize() { return -1; }

  final void use(Object argument) {
    if (argument == null && (!used || Model.anyBoolean())) throw Fail.nullPointer();
    if (used) throw Fail.state();
    used = true;
  }

  final void stopsEarly() {
    if (flattens) Model.open("JDKs differ in how early a stream stops after flatMap");
  }

  public final boolean isParallel() { return false; }
  public final void close() { used = true; }

  public final long count() {
    use(this);
    long count = knownSize();
    if (count >= 0 && Model.jdkAtLeast(9)) return count;
    for (count = 0; advance(); count++) {
      if (count == Long.MAX_VALUE) Model.halt();
    }
    return count;
  }
}
