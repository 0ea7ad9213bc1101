//# for $Self $type $Unary $Binary $apply:
//#   AtomicInteger int IntUnaryOperator IntBinaryOperator applyAsInt
//#   AtomicLong long LongUnaryOperator LongBinaryOperator applyAsLong
package model.java.util.concurrent.atomic;

import java.util.function.*;
import model.jprecheck.Model;
import model.jprecheck.Threads;

public class $Self extends Number {
  //# include Cell
  //# include Updates

  public final $type incrementAndGet() { return ++value; }
  public final $type decrementAndGet() { return --value; }
  public final $type getAndIncrement() { return value++; }
  public final $type getAndDecrement() { return value--; }
  public final $type addAndGet($type delta) { return value += delta; }
  public int intValue() { return (int) value; }
  public long longValue() { return value; }
  public float floatValue() { return value; }
  public double doubleValue() { return value; }

  public final $type getAndAdd($type delta) {
    $type before = value;
    value = before + delta;
    return before;
  }
}
