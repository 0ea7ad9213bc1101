package model.java.lang;

public class LinkageError extends java.lang.Error {
  public LinkageError() {}
  public LinkageError(String message) { super(message); }
  public LinkageError(String message, java.lang.Throwable cause) { super(message, cause); }
}
