//# for $Box $type $parse: Float float parseFloat, Double double parseDouble
package model.java.lang;

import model.jprecheck.SharedIdentity;

/** A boxed floating-point number. The static methods on primitives have model lines. */
@SharedIdentity
public final class $Box extends java.lang.Number implements Comparable<$Box> {
  //# include NumberBox

  public boolean isNaN() { return value != value; }
  public boolean isInfinite() { return java.lang.$Box.isInfinite(value); }

  public boolean equals(Object other) {
    return other instanceof $Box && java.lang.$Box.compare(value, (($Box) other).value) == 0;
  }
}
