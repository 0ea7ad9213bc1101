package model.java.util.stream;

import java.util.function.*;
import model.jprecheck.Fail;

public interface Stream {
  Stream distinct();
  IntStream mapToInt(ToIntFunction mapper);
  LongStream mapToLong(ToLongFunction mapper);
  DoubleStream mapToDouble(ToDoubleFunction mapper);

  static Stream empty() { return of(new Object[0]); }
  static Stream of(Object element) { return of(new Object[] {element}); }
  static Stream of(Object[] elements) { return Pipeline.over(elements, 0, elements.length); }
  static Stream ofNullable(Object element) { return element == null ? empty() : of(element); }
  static Stream iterate(Object seed, UnaryOperator step) { return Pipeline.iterate(seed, null, step); }

  static Stream iterate(Object seed, Predicate goesOn, UnaryOperator step) {
    Fail.ifNull(goesOn);
    return Pipeline.iterate(seed, goesOn, step);
  }

  static Stream generate(Supplier maker) { return Pipeline.generate(maker); }
  static Stream concat(Stream first, Stream second) { return Pipeline.concat(first, second); }
  static Builder builder() { return new Collecting(); }

  interface Builder {
    void accept(Object element);
    Stream build();

    default Builder add(Object element) {
      accept(element);
      return this;
    }
  }
}
