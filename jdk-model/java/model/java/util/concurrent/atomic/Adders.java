//# for $T $type $access: Long long public, Double double private
package model.java.util.concurrent.atomic;

import model.jprecheck.Fail;

/** With one thread it is a plain sum. */
public class $TAdder extends Striped64 {
  private $type sum;

  public $TAdder() { Fail.ifOverriding(this, $TAdder.class); }

  public void add($type amount) { sum += amount; }
  $access void increment() { add(1); }
  $access void decrement() { add(-1); }
  public $type sum() { return sum; }
  public void reset() { sum = 0; }
  public int intValue() { return (int) sum; }
  public long longValue() { return (long) sum; }
  public float floatValue() { return (float) sum; }
  public double doubleValue() { return sum; }
  public String toString() { return String.valueOf(sum); }

  public $type sumThenReset() {
    $type before = sum;
    sum = 0;
    return before;
  }
}
