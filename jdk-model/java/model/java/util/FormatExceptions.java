//# for $Name $getter:
//#   DuplicateFormatFlagsException getFlags, IllegalFormatFlagsException getFlags
//#   UnknownFormatFlagsException getFlags, UnknownFormatConversionException getConversion
//#   MissingFormatArgumentException getFormatSpecifier, MissingFormatWidthException getFormatSpecifier
package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;

/** A fault of a format. Which part of the format it names is left open. */
public class $Name extends IllegalFormatException {
  public $Name(String part) { Fail.ifNull(part); }

  public String $getter() { return Any.string(); }
  public String getMessage() { return Any.nonEmptyString(); }
}
