package model.java.util;

import model.jprecheck.Any;

public class MissingResourceException extends RuntimeException {
  public MissingResourceException(String message, String className, String key) { super(message); }

  public String getClassName() { return Any.stringOrNull(); }
  public String getKey() { return Any.stringOrNull(); }
}
