package model.java.lang.reflect;

public class UndeclaredThrowableException extends RuntimeException {
  public UndeclaredThrowableException(Throwable thrown) { super(null, thrown); }
  public UndeclaredThrowableException(Throwable thrown, String message) { super(message, thrown); }
  public Throwable getCause() { return super.getCause(); }
  public Throwable getUndeclaredThrowable() { return super.getCause(); }
}
