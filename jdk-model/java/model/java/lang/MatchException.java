package model.java.lang;

/** Thrown by pattern switches since JDK 21. */
public final class MatchException extends java.lang.RuntimeException {
  public MatchException(String message, java.lang.Throwable cause) { super(message, cause); }
}
