//# for $Box $type $parse:
//#   Byte byte parseByte, Short short parseShort, Integer int parseInt, Long long parseLong
package model.java.lang;

import model.jprecheck.Numbers;
import model.jprecheck.SharedIdentity;

/** A boxed integer. The static methods on primitives have model lines. */
@SharedIdentity
public final class $Box extends java.lang.Number implements Comparable<$Box> {
  //# include NumberBox

  public static $Box valueOf(String text, int radix) {
    return new $Box(java.lang.$Box.$parse(text, radix));
  }

  public boolean equals(Object other) {
    return other instanceof $Box && value == (($Box) other).value;
  }

  public static $Box decode(String text) {
    return new $Box(($type) Numbers.decode(text, java.lang.$Box.MIN_VALUE, java.lang.$Box.MAX_VALUE));
  }
}
