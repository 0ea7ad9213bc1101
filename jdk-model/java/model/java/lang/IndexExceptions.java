//# for $Name $Parent:
//#   IndexOutOfBoundsException RuntimeException
//#   ArrayIndexOutOfBoundsException IndexOutOfBoundsException
//#   StringIndexOutOfBoundsException IndexOutOfBoundsException
package model.java.lang;

import model.jprecheck.Any;

/** An exception that can also be made from an index. */
public class $Name extends java.lang.$Parent {
  public $Name() {}
  public $Name(String message) { super(message); }
  public $Name(int index) { super(Any.nonEmptyString()); }
}
