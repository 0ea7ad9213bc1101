package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Values;

/** The methods that a program's own stream inherits. */
public abstract class OutputStream {
  public OutputStream() {}

  public abstract void write(int value) throws java.io.IOException;

  public void write(byte[] bytes) throws java.io.IOException { write(bytes, 0, bytes.length); }

  public void write(byte[] bytes, int from, int count) throws java.io.IOException {
    Fail.ifOutside(from, count, bytes.length);
    for (int i = 0; i < count; i++) write(Values.at(bytes, from + i));
  }

  public void flush() throws java.io.IOException {}
  public void close() throws java.io.IOException {}

  /** Whether it is a JDK stream that runs no program code, and whose bytes no model reads back. */
  public boolean isConsole() { return false; }

  /** See {@link Streams}. */
  boolean writesPlainly() { return isConsole(); }

  /** A plain stream takes any bytes, or none. */
  void absorb() throws java.io.IOException { Fail.maybeIo(); }

  /** A stream around this plain one may have closed it. */
  void mayClose() {}
}
