package model.java.nio.file;

import model.jprecheck.Fail;

/** Which strings are the names of paths. */
public final class Names {
  private Names() {}

  public static RuntimeException invalid() {
    return (RuntimeException) Fail.vague(new InvalidPathException("", ""));
  }
}
