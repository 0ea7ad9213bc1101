package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class DoubleSummaryStatistics {
  private long count;
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  public DoubleSummaryStatistics() { Fail.ifOverriding(this, DoubleSummaryStatistics.class); }

  public void accept(double value) {
    if (count == Long.MAX_VALUE) Model.halt();
    count++;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }

  public void combine(DoubleSummaryStatistics other) {
    count += other.count;
    min = Math.min(min, other.min);
    max = Math.max(max, other.max);
  }

  public final long getCount() { return count; }
  public final double getMin() { return min; }
  public final double getMax() { return max; }
  public final double getAverage() { return count > 0 ? getSum() / count : 0; }
  public String toString() { return Any.nonEmptyString(); }

  /** The JDK compensates for rounding, in a way that it leaves open. */
  public final double getSum() {
    if (min > max) return 0;
    return count == 1 && min != 0 ? min : Model.anyDouble();
  }
}
