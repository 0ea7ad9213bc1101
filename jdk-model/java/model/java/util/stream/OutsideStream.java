package model.java.util.stream;

import java.util.function.Supplier;
import model.java.io.Streams;
import model.jprecheck.Model;

/** The lines of a file, or the entries of a folder. */
public final class OutsideStream extends Pipeline {
  private final Supplier<?> source;
  private long most;
  private boolean mayFailToClose;
  private boolean isReleased;

  private OutsideStream(Supplier<?> source) { this.source = source; }

  /** The source gives null at its end. */
  public static <T> java.util.stream.Stream<T> of(Supplier<T> source, boolean mayFailToClose) {
    return of(source, Long.MAX_VALUE, mayFailToClose);
  }

  public static <T> java.util.stream.Stream<T> of(Supplier<T> source, long most, boolean mayFailToClose) {
    OutsideStream stream = new OutsideStream(source);
    stream.most = most;
    stream.mayFailToClose = mayFailToClose;
    return (java.util.stream.Stream<T>) (Object) stream;
  }

  long mostElements() { return most; }

  void release() {
    isReleased = true;
    if (mayFailToClose) Streams.maybeUnchecked();
  }

  boolean advance() {
    if (isReleased) Model.open("a stream of lines or files is read after it was closed");
    Object next = source.get();
    if (next == null) return false;
    current = next;
    return true;
  }
}
