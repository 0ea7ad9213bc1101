package model.java.lang;

public class AssertionError extends java.lang.Error {
  public AssertionError() {}
  public AssertionError(String message, java.lang.Throwable cause) { super(message, cause); }

  public AssertionError(Object detail) {
    super(detail == null ? "null" : detail.toString());
    if (detail instanceof java.lang.Throwable) initCause((java.lang.Throwable) detail);
  }

  //# for $type: boolean, char, int, long, float, double
  public AssertionError($type detail) { super(String.valueOf(detail)); }
  //# end
}
