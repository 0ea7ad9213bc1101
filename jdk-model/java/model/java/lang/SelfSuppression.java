package model.java.lang;

import model.jprecheck.Any;

/** What {@code addSuppressed} throws for an error that the JVM has thrown twice. It counts as that error. */
final class SelfSuppression extends IllegalArgumentException {
  SelfSuppression(Throwable error) { super(null, (java.lang.Throwable) (Object) error); }

  public String toString() { return Any.string(); }
}
