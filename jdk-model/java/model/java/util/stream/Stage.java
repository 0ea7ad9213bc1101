package model.java.util.stream;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** What the streams of every element type share. A stream pulls from the one before it. */
abstract class Stage {
  /** The first stage, which reads the source. */
  final Stage head;

  private boolean used;
  private boolean closed;

  /** Whether a stage up to here takes in more than it is asked for, by sorting or flattening. */
  boolean sorts;

  boolean flattens;

  /** Whether the JDK may take the elements to be so already, and skip the stage that sees to it. */
  boolean mayBeSorted;

  boolean mayBeDistinct;

  Stage() { head = this; }

  Stage(Stage before, Object argument) {
    before.use(argument);
    head = before.head;
    sorts = before.sorts;
    flattens = before.flattens;
    mayBeSorted = before.mayBeSorted;
    mayBeDistinct = before.mayBeDistinct;
  }

  /** Makes the next element current, if there is one. It is not called again after a false. */
  abstract boolean advance();

  /** The number of elements if the JDK knows it without running the callbacks, or else -1. */
  long knownSize() { return -1; }

  /** Asked of the head. From here on its source must not change. */
  void bind() {}

  /** Asked of the head. The JDK looks at the source once more after the last element it takes. */
  void requireUnchanged() {}

  final void changesElements() {
    mayBeSorted = false;
    mayBeDistinct = false;
  }

  final void use(Object argument) {
    if (argument == null && (!used || Model.anyBoolean())) throw Fail.nullPointer();
    if (used) throw Fail.state();
    if (head.closed) Model.open("a stream is used after its first stage was closed");
    used = true;
  }

  final void stopsEarly() {
    if (flattens) Model.open("JDKs differ in how early a stream stops after flatMap");
  }

  public final boolean isParallel() { return false; }

  public final void close() {
    used = true;
    closed = true;
  }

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
