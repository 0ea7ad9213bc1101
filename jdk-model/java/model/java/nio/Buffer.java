package model.java.nio;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The four indices. A program cannot extend a buffer, so the subclasses have bodies for abstract methods too. */
public abstract class Buffer {
  int capacity;
  int limit;
  int position;
  int mark = -1;

  /** Where element 0 lies in the storage. */
  int offset;

  boolean isReadOnly;
  boolean isDirect;

  Buffer() {}

  public final int capacity() { return capacity; }
  public final int limit() { return limit; }
  public final int position() { return position; }
  public final boolean hasRemaining() { return position < limit; }
  public boolean isReadOnly() { return isReadOnly; }

  public final int remaining() {
    Model.restrict(0 <= position && position <= limit);
    return limit - position;
  }

  public Buffer position(int to) {
    if (to < 0 || to > limit) throw Fail.argument();
    if (mark > to) mark = -1;
    position = to;
    return this;
  }

  public Buffer limit(int to) {
    if (to < 0 || to > capacity) throw Fail.argument();
    if (position > to) position = to;
    if (mark > to) mark = -1;
    limit = to;
    return this;
  }

  public Buffer mark() {
    mark = position;
    return this;
  }

  public Buffer reset() {
    if (mark < 0) throw new InvalidMarkException();
    position = mark;
    return this;
  }

  public Buffer clear() { return restart(capacity); }
  public Buffer flip() { return restart(position); }
  public Buffer rewind() { return restart(limit); }

  private Buffer restart(int end) {
    limit = end;
    position = 0;
    mark = -1;
    return this;
  }

  /** Moves past this many elements that are about to be read, and returns the index of the first. */
  final int take(int count) {
    if (count > remaining()) throw new BufferUnderflowException();
    return advance(count);
  }

  /** The same for elements that are about to be written. */
  final int fill(int count) {
    requireWritable();
    if (count > remaining()) throw new BufferOverflowException();
    return advance(count);
  }

  private int advance(int count) {
    int first = position;
    position = first + count;
    Model.restrict(first <= position && position <= limit);
    return first;
  }

  final int readableAt(int index, int count) {
    Fail.ifOutside(index, count, limit);
    return index;
  }

  final int writableAt(int index, int count) {
    requireWritable();
    return readableAt(index, count);
  }

  final void requireWritable() {
    if (isReadOnly) throw new ReadOnlyBufferException();
  }

  /** JDKs differ in whether a read-only buffer looks at its arguments first. */
  final void mayRequireWritable() {
    if (isReadOnly && Model.anyBoolean()) requireWritable();
  }

  /** Makes this a buffer over a part of another's storage. */
  final void cover(Buffer whole, int from, int count) {
    offset = whole.offset + from;
    capacity = limit = count;
    isReadOnly = whole.isReadOnly;
    isDirect = whole.isDirect;
  }

  final void copyIndices(Buffer other) {
    limit = other.limit;
    position = other.position;
    mark = other.mark;
  }
}
