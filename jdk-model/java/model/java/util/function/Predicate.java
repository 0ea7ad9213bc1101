package model.java.util.function;

import model.jprecheck.Fail;
import model.jprecheck.Values;

public interface Predicate {
  //# for $Self $type: Predicate Object
  //# include Logic
  //# end

  static Predicate not(Predicate test) { return test.negate(); }
  static Predicate isEqual(Object wanted) { return value -> Values.matches(wanted, value); }
}
