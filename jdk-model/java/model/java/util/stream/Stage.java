package model.java.util.stream;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** What the streams of every element type share. A stream pulls from the one before it. */
abstract class Stage {
  /** The JDK refuses to put more elements of a stream into an array, with a RuntimeException. */
  static final int LONGEST_ARRAY = Integer.MAX_VALUE - 9;

  /** The first stage, which reads the source. */
  final Stage head;

  private boolean used;
  private boolean closed;

  /** Whether a stage up to here takes in more than it is asked for, by sorting or flattening. */
  boolean sorts;

  boolean flattens;

  /** The first stage that flattens since the last that sorts, or null. */
  Stage flattener;
  /** Asked of a flattener. It takes no further stream, and only hands on the rest of the one that it has. */
  boolean isEnding;
  /** Whether the JDK reads a stage up to here through a buffer, and so may run ahead. */
  boolean buffers;
  /** Asked of the head: whether some stage stops early. */
  boolean mayStop;
  /** The last stage up to here that holds the elements back to sort them, or null. */
  Stage sorter;

  /** Whether a limit keeps the elements few enough for an array. */
  boolean isShort;

  /** Whether the JDK may take the elements to be so already, and skip the stage that sees to it. */
  boolean mayBeSorted;

  boolean mayBeDistinct;

  /** Asked of the head. */
  boolean isParallel;

  /** Asked of the head: whether a sorter feeds the stages after it once the source is spent. */
  boolean goesOnAfterSource;

  /** Whether a parallel head has taken the place of this one. */
  boolean isReplaced;

  Stage() { head = this; }

  Stage(Stage before, Object argument) {
    before.claim(argument);
    head = before.head;
    sorts = before.sorts;
    flattens = before.flattens;
    flattener = before.flattener;
    buffers = before.buffers;
    sorter = before.sorter;
    isShort = before.isShort;
    mayBeSorted = before.mayBeSorted;
    mayBeDistinct = before.mayBeDistinct;
  }

  /** Makes the next element current, if there is one. It is not called again after a false. */
  abstract boolean advance();

  /** The number of elements if the JDK knows it without running the callbacks, or else -1. */
  long knownSize() { return -1; }

  /** Asked of the head: whether it is finite, and reading it runs no code of the program. */
  boolean hasPlainSource() { return false; }

  /** Asked of a plain source, of which a parallel stream has a copy. A write to its array is then a race. */
  void readAgain() {}

  /** Asked of the head. The number of its elements is at most this. */
  long mostElements() {
    long size = knownSize();
    return size < 0 ? Long.MAX_VALUE : size;
  }

  /** Asked of a sorter. Takes in all elements, unless it has done so. */
  void gather() {}

  /** Does what the JDK does before it calls the supplier of a reduction. */
  final void beginReduction() {
    head.bind();
    if (sorter != null) sorter.gather();
  }

  /** Sorting checks a known size before any callback runs. */
  final void refuseToSortIfTooLong() {
    if (mayBeTooLong() && knownSize() > LONGEST_ARRAY) throw Fail.argument();
  }

  /** Filling an array finds out only after all callbacks have run. */
  final void refuseArrayIfTooLong(int size) {
    if (size < LONGEST_ARRAY || !mayBeTooLong()) return;
    while (advance()) {}
    throw Fail.argument();
  }

  /** Says from the source what the analyzer could not tell from a count of the elements. */
  private boolean mayBeTooLong() {
    return !isShort && (flattens || head.mostElements() > LONGEST_ARRAY);
  }

  /** Asked of the head. From here on its source must not change. */
  void bind() {}

  /** Asked of the head. The JDK looks at the source once more after the last element it takes. */
  void requireUnchanged() {}

  final void changesElements() {
    mayBeSorted = false;
    mayBeDistinct = false;
  }

  /** Begins an operation that has no model for parallel streams. */
  final void use(Object argument) {
    claim(argument);
    if (head.isParallel) Model.open("this operation of a parallel stream is not modelled");
  }

  /** Begins an operation that calls no code of the program by itself. */
  final void useQuietly() {
    claim(this);
    if (head.isParallel) head.startHelpers(() -> { while (advance()) {} });
  }

  /** Asked of a parallel head. See {@code Parallel.members}. */
  void startHelpers(Runnable work) {}

  /** Asked of a parallel head, for an operation whose result depends on how the elements are split. */
  void forgetOrder() {}

  final void claim(Object argument) {
    if (isReplaced) Model.open("a stream is used by the name that it had before it became parallel");
    if (argument == null && (!used || Model.anyBoolean())) throw Fail.nullPointer();
    if (used) throw Fail.state();
    if (head.closed) Model.open("a stream is used after its first stage was closed");
    used = true;
  }

  final void stopsEarly() {
    if (buffers) refuseToStop();
    head.mayStop = true;
  }

  static void refuseToStop() { Model.open("JDKs differ in how early this stream stops after flatMap"); }

  /** Before JDK 10, flatMap may push the rest of its stream up to here, although nothing more is wanted. */
  final void finishFlattening() {
    if (flattener == null || flattener.isEnding || !Model.jdkAtMost(9) || Model.anyBoolean()) return;
    flattener.isEnding = true;
    while (advance()) {}
  }

  public final java.util.stream.BaseStream sequential() {
    if (head.isParallel) Model.open("a parallel stream becomes sequential");
    return (java.util.stream.BaseStream) this;
  }

  public final boolean isParallel() { return head.isParallel; }

  public final void close() {
    used = true;
    boolean wasOpen = !closed;
    closed = true;
    if (wasOpen) head.release();
  }

  /** Asked of the head, when any stage is closed. */
  void release() {}

  public final long count() {
    useQuietly();
    long count = knownSize();
    if (count >= 0 && Model.jdkAtLeast(9)) return count;
    for (count = 0; advance(); count++) {
      if (count == Long.MAX_VALUE) Model.halt();
    }
    return count;
  }
}
