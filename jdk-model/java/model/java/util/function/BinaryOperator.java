package model.java.util.function;

import model.java.util.Comparator;
import model.jprecheck.Fail;

public interface BinaryOperator extends BiFunction {
  //# for $name $keepsLeft: minBy <=, maxBy >=
  static BinaryOperator $name(Comparator order) {
    Fail.ifNull(order);
    return (left, right) -> order.compare(left, right) $keepsLeft 0 ? left : right;
  }
  //# end
}
