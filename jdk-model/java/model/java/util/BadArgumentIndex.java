package model.java.util;

/** What a format such as {@code %0$s} throws since JDK 17. Its class is private to the JDK. */
final class BadArgumentIndex extends IllegalFormatException {
  public String getMessage() { return model.jprecheck.Any.nonEmptyString(); }
}
