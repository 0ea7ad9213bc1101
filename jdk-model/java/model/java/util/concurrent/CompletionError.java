package model.java.util.concurrent;

import model.jprecheck.Any;

/** The wrapping of an error that the JVM has thrown in a stage. It counts as that error. */
final class CompletionError extends java.util.concurrent.CompletionException {
  CompletionError(Throwable error) { super(Any.text(), error); }

  public String toString() { return Any.string(); }
}
