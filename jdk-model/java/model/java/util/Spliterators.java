package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public final class Spliterators {
  private Spliterators() {}

  public static java.util.Spliterator<Object> spliteratorUnknownSize(Iterator source, int characteristics) {
    Fail.ifNull(source);
    int harmless = java.util.Spliterator.ORDERED | java.util.Spliterator.NONNULL | java.util.Spliterator.IMMUTABLE;
    if ((characteristics & ~harmless) != 0) Model.open("these characteristics of a spliterator are not modelled");
    return Traversal.of(source);
  }
}
