package model.java.util;

/** The base of the synchronized sorted sets. */
class SynchronizedSet extends GuardedSet {
  SynchronizedSet(Set source) { super(source, null); }
}
