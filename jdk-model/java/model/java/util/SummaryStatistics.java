//# for $T $type $Box $access: Int int Integer private, Long long Long public
package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class $TSummaryStatistics {
  private long count;
  private long sum;
  private $type min = $Box.MAX_VALUE;
  private $type max = $Box.MIN_VALUE;

  public $TSummaryStatistics() { Fail.ifOverriding(this, $TSummaryStatistics.class); }

  public void accept(int value) { accept((long) value); }

  $access void accept(long value) {
    if (count == Long.MAX_VALUE) Model.halt();
    count++;
    include(value, ($type) value, ($type) value);
  }

  public void combine($TSummaryStatistics other) {
    count += other.count;
    include(other.sum, other.min, other.max);
  }

  private void include(long added, $type least, $type greatest) {
    sum += added;
    min = Math.min(min, least);
    max = Math.max(max, greatest);
  }

  public final long getCount() { return count; }
  public final long getSum() { return sum; }
  public final $type getMin() { return min; }
  public final $type getMax() { return max; }
  public final double getAverage() { return count > 0 ? (double) sum / count : 0; }
  public String toString() { return Any.nonEmptyString(); }
}
