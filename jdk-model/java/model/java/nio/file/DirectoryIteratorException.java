package model.java.nio.file;

import model.jprecheck.Fail;

public final class DirectoryIteratorException extends java.util.ConcurrentModificationException {
  public DirectoryIteratorException(java.io.IOException cause) {
    super(cause);
    Fail.ifNull(cause);
  }

  public java.io.IOException getCause() { return (java.io.IOException) super.getCause(); }
}
