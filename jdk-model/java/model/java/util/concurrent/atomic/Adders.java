//# for $T $type $access: Long long public, Double double private
package model.java.util.concurrent.atomic;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;

/** The JDK spreads the sum over cells. A thread that meets another may see, or leave, any part of it. */
public class $TAdder extends Striped64 {
  private volatile $type sum;

  public $TAdder() { Fail.ifOverriding(this, $TAdder.class); }

  public void add($type amount) { sum = seen(sum + amount); }
  $access void increment() { add(1); }
  $access void decrement() { add(-1); }
  public $type sum() { return seen(sum); }
  public void reset() { sum = seen(0); }
  public int intValue() { return (int) sum(); }
  public long longValue() { return (long) sum(); }
  public float floatValue() { return (float) sum(); }
  public double doubleValue() { return sum(); }
  public String toString() { return String.valueOf(sum()); }

  public $type sumThenReset() {
    $type before = sum();
    reset();
    return before;
  }

  private $type seen($type alone) { return Threads.isContested(this) ? Model.any$T() : alone; }
}
