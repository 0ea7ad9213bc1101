//# for $Name: IllegalCharsetNameException, UnsupportedCharsetException
package model.java.nio.charset;

import model.jprecheck.Any;

public class $Name extends IllegalArgumentException {
  public $Name(String name) { super(String.valueOf(name)); }

  public String getCharsetName() { return Any.stringOrNull(); }
}
