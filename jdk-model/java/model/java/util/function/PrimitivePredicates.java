//# for $Self $type: IntPredicate int, LongPredicate long, DoublePredicate double
package model.java.util.function;

import model.jprecheck.Fail;

public interface $Self {
  //# include Logic
}
