package model.java.text;

import model.java.time.Arithmetic;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class RuleBasedCollator extends Collator {
  RuleBasedCollator() {}

  public int compare(String left, String right) {
    Fail.ifNull(left);
    Fail.ifNull(right);
    // At the greatest strength, a tie is broken by String.compareTo.
    return getStrength() == IDENTICAL ? Model.anyInt() : Arithmetic.any(-1, 1);
  }

  public Object clone() { return super.clone(); }
  public boolean equals(Object other) { return super.equals(other); }
  public int hashCode() { return Model.anyInt(); }
}
