//# for $Self $type $Unary $Binary $apply:
//#   AtomicIntegerArray int IntUnaryOperator IntBinaryOperator applyAsInt
//#   AtomicLongArray long LongUnaryOperator LongBinaryOperator applyAsLong
package model.java.util.concurrent.atomic;

import java.util.function.*;
import model.java.util.*;
import model.jprecheck.*;

@Atomic
public class $Self {
  //# include Cells

  public final synchronized $type addAndGet(int index, $type delta) { return values[at(index)] += delta; }
  public final synchronized $type getAndAdd(int index, $type delta) { return getAndSet(index, get(index) + delta); }
  public final $type incrementAndGet(int index) { return addAndGet(index, 1); }
  public final $type decrementAndGet(int index) { return addAndGet(index, -1); }
  public final $type getAndIncrement(int index) { return getAndAdd(index, 1); }
  public final $type getAndDecrement(int index) { return getAndAdd(index, -1); }
}
