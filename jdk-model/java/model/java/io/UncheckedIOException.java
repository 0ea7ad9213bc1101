package model.java.io;

import model.jprecheck.Fail;

public class UncheckedIOException extends RuntimeException {
  public UncheckedIOException(IOException cause) {
    super(cause);
    Fail.ifNull(cause);
  }

  public UncheckedIOException(String message, IOException cause) {
    super(message, cause);
    Fail.ifNull(cause);
  }

  public IOException getCause() { return (IOException) super.getCause(); }
}
