//# for $Name $getter:
//#   IllegalFormatCodePointException getCodePoint, IllegalFormatPrecisionException getPrecision
//#   IllegalFormatWidthException getWidth
package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Model;

/** A number that does not fit a format. Which one is left open. */
public class $Name extends IllegalFormatException {
  public $Name(int number) {}

  public int $getter() { return Model.anyInt(); }
  public String getMessage() { return Any.nonEmptyString(); }
}
