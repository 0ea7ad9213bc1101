package model.java.util;

import java.util.function.Consumer;
import model.java.util.stream.Pipeline;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** A spliterator. It only serves to make a sequential stream. */
public final class Traversal implements java.util.Spliterator<Object> {
  private Stream unused;

  private Traversal(Stream stream) { unused = stream; }

  static Stream stream(Collection source) {
    if (!(source instanceof AbstractCollection && ((AbstractCollection) source).isJdk())) Fail.inherited();
    return Pipeline.over(source, ((AbstractCollection) source).bindsStreamsEarly());
  }

  static Traversal of(Collection source) { return new Traversal(stream(source)); }
  public static Traversal of(Stream stream) { return new Traversal(stream); }
  public static Traversal of(Iterator source) { return new Traversal(Pipeline.over(source)); }

  /** Whether {@code forEachRemaining} does no more than {@code hasNext} and {@code next} would. */
  public static boolean walksPlainly(Iterator source) {
    while (source instanceof ReadOnlyCursor) source = ((ReadOnlyCursor) source).source;
    return source instanceof Cursor || Model.inherits(source.getClass(), "forEachRemaining");
  }

  /** A proof assumes that no map or set has nearly 2^31 entries, each of which is an object of its own. */
  public static boolean isTable(Collection source) {
    return source instanceof Set || source instanceof ValueView || source instanceof LooseView;
  }

  public Stream intoStream() {
    Stream stream = unused;
    if (stream == null) refuse();
    unused = null;
    return stream;
  }

  public boolean tryAdvance(Consumer<Object> action) { return refuse() > 0; }
  public long estimateSize() { return refuse(); }
  public int characteristics() { return refuse(); }

  public java.util.Spliterator<Object> trySplit() {
    refuse();
    return null;
  }

  private static int refuse() {
    Model.open("a spliterator is only modelled as the source of one sequential stream");
    return 0;
  }
}
