package model.java.util;

import model.jprecheck.SharedIdentity;

@SharedIdentity
class GuardedSet extends GuardedCollection implements Set {
  GuardedSet(Set source, Class<?> type) { super(source, type); }

  public boolean equals(Object other) { return other == this || source.equals(other); }
  public int hashCode() { return source.hashCode(); }
}
