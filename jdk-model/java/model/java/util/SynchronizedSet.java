package model.java.util;

import model.jprecheck.SharedIdentity;

@SharedIdentity
class SynchronizedSet extends SynchronizedCollection implements Set {
  SynchronizedSet(Set source) { super(source, null); }
  SynchronizedSet(Set source, Object whole) { super(source, whole); }

  public boolean equals(Object other) { synchronized (mutex) { return other == this || source.equals(other); } }
  public int hashCode() { synchronized (mutex) { return source.hashCode(); } }
}
