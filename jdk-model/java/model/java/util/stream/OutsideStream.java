package model.java.util.stream;

import java.util.function.Supplier;
import model.java.io.Streams;
import model.jprecheck.Model;

/** The lines of a file, or the entries of a folder. */
public final class OutsideStream extends Pipeline {
  private final Supplier<?> source;
  private boolean mayFailToClose;

  private OutsideStream(Supplier<?> source) { this.source = source; }

  /** The source gives null at its end. */
  public static <T> java.util.stream.Stream<T> of(Supplier<T> source, boolean mayFailToClose) {
    Model.assumes("file_sizes");
    OutsideStream stream = new OutsideStream(source);
    stream.mayFailToClose = mayFailToClose;
    return (java.util.stream.Stream<T>) (Object) stream;
  }

  long mostElements() { return LONGEST_ARRAY; }

  void release() {
    if (mayFailToClose) Streams.maybeUnchecked();
  }

  boolean advance() {
    Object next = source.get();
    if (next == null) return false;
    current = next;
    return true;
  }
}
