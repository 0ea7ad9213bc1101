package model.java.util.stream;

import model.java.util.Traversal;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public final class StreamSupport {
  private StreamSupport() {}

  public static Stream stream(java.util.Spliterator<Object> source, boolean isParallel) {
    Fail.ifNull(source);
    if (isParallel || !(source instanceof Traversal)) Model.open("a parallel stream, or a spliterator of the program");
    return ((Traversal) source).intoStream();
  }
}
