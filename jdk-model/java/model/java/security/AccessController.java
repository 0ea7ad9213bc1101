package model.java.security;

import java.security.PrivilegedAction;

public final class AccessController {
  private AccessController() {}

  public static Object doPrivileged(PrivilegedAction<?> action) { return action.run(); }
}
