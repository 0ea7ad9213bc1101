package model.java.lang.reflect;

public class InvocationTargetException extends ReflectiveOperationException {
  public InvocationTargetException(Throwable target) { super(null, target); }
  public InvocationTargetException(Throwable target, String message) { super(message, target); }
  public Throwable getCause() { return super.getCause(); }
  public Throwable getTargetException() { return super.getCause(); }
}
