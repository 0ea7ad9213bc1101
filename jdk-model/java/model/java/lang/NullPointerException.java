package model.java.lang;

/** Recent JDKs override two methods, to describe the null that the JVM met. */
public class NullPointerException extends java.lang.RuntimeException {
  public NullPointerException() {}
  public NullPointerException(String message) { super(message); }
  public java.lang.Throwable fillInStackTrace() { return this; }
  public String getMessage() { return super.getMessage(); }
}
