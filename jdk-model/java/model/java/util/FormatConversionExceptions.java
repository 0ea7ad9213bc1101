//# for $Name: IllegalFormatConversionException, FormatFlagsConversionMismatchException
package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Model;

/** A conversion that does not fit its argument or its flags. Which one is left open. */
public class $Name extends IllegalFormatException {
  $Name() {}

  public char getConversion() { return (char) Model.anyInt(); }
  public String getMessage() { return Any.nonEmptyString(); }
}
