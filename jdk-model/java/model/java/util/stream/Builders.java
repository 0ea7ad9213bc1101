//# for $Self $Stream $type $unbox:
//#   Collecting Stream Object map(box->box), IntCollecting IntStream int mapToInt(box->(Integer)box)
//#   LongCollecting LongStream long mapToLong(box->(Long)box)
//#   DoubleCollecting DoubleStream double mapToDouble(box->(Double)box)
package model.java.util.stream;

import model.java.util.*;
import model.jprecheck.Fail;

/** The builder of a stream. */
final class $Self implements $Stream.Builder {
  private final ArrayList elements = new ArrayList();
  private boolean isBuilt;

  public void accept($type element) {
    if (isBuilt) throw Fail.state();
    elements.add(element);
  }

  public $Stream build() {
    if (isBuilt) throw Fail.state();
    isBuilt = true;
    return ((Pipeline) elements.stream()).$unbox;
  }
}
