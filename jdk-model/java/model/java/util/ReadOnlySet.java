package model.java.util;

import model.jprecheck.SharedIdentity;

@SharedIdentity
class ReadOnlySet extends ReadOnlyCollection implements Set {
  ReadOnlySet(Set source) { super(source); }

  public boolean equals(Object other) { return other == this || source.equals(other); }
  public int hashCode() { return source.hashCode(); }
}
