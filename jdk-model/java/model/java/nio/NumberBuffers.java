//# for $type $T $size: short Short 2, int Int 4, long Long 8, float Float 4, double Double 8
package model.java.nio;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public abstract class $TBuffer extends Buffer {
  //# include Elements

  //# include View

  public String toString() { return Any.nonEmptyString(); }

  private boolean isText() { return false; }
  private $TBuffer like() { return new Some$TBuffer(); }
}
