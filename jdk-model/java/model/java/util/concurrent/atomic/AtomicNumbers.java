//# for $Self $type $T: AtomicInteger int Int, AtomicLong long Long
package model.java.util.concurrent.atomic;

import java.util.function.*;
import model.jprecheck.Model;

public class $Self extends Number {
  //# include Cell

  public final $type incrementAndGet() { return ++value; }
  public final $type decrementAndGet() { return --value; }
  public final $type getAndIncrement() { return value++; }
  public final $type getAndDecrement() { return value--; }
  public final $type addAndGet($type delta) { return value += delta; }
  public final $type getAndAdd($type delta) { return getAndSet(value + delta); }
  public int intValue() { return (int) value; }
  public long longValue() { return value; }
  public float floatValue() { return value; }
  public double doubleValue() { return value; }

  public final $type accumulateAndGet($type operand, $TBinaryOperator operator) {
    return updateAndGet(before -> operator.applyAs$T(before, operand));
  }

  public final $type updateAndGet($TUnaryOperator operator) {
    $type before = value;
    $type after = operator.applyAs$T(before);
    if (value != before) Model.open("an atomic may be changed by its own update function");
    return value = after;
  }
}
