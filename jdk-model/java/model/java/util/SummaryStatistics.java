//# for $T $type $Box: Int int Integer, Long long Long
package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class $TSummaryStatistics {
  private long count;
  private long sum;
  private $type min = $Box.MAX_VALUE;
  private $type max = $Box.MIN_VALUE;

  public $TSummaryStatistics() { Fail.ifSubclass(this, $TSummaryStatistics.class); }

  public void accept($type value) {
    if (count == Long.MAX_VALUE) Model.halt();
    count++;
    sum += value;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }

  public final long getCount() { return count; }
  public final long getSum() { return sum; }
  public final $type getMin() { return min; }
  public final $type getMax() { return max; }
  public final double getAverage() { return count > 0 ? (double) sum / count : 0; }
  public String toString() { return Any.nonEmptyString(); }
}
