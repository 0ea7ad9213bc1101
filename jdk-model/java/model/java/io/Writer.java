package model.java.io;

import model.jprecheck.Fail;

/** The methods that a program's own writer inherits. */
public abstract class Writer {
  private char[] shared;

  protected Writer() {}
  protected Writer(Object lock) { Fail.ifNull(lock); }

  public abstract void write(char[] text, int from, int count) throws java.io.IOException;
  public abstract void flush() throws java.io.IOException;
  public abstract void close() throws java.io.IOException;

  public void write(char[] text) throws java.io.IOException { write(text, 0, text.length); }
  public void write(String text) throws java.io.IOException { write(text, 0, text.length()); }

  public void write(int character) throws java.io.IOException {
    char[] buffer = buffer(1);
    buffer[0] = (char) character;
    write(buffer, 0, 1);
  }

  public void write(String text, int from, int count) throws java.io.IOException {
    char[] buffer = buffer(count);
    text.getChars(from, from + count, buffer, 0);
    write(buffer, 0, count);
  }

  /** Short texts share one buffer, which keeps what earlier ones left behind. */
  private char[] buffer(int count) {
    if (count > 1024) return new char[count];
    if (shared == null) shared = new char[1024];
    return shared;
  }

  public Writer append(CharSequence text) throws java.io.IOException {
    write(text == null ? "null" : text.toString());
    return this;
  }

  public Writer append(CharSequence text, int from, int to) throws java.io.IOException {
    if (!writesPlainly()) Fail.inherited();
    return append((text == null ? "null" : text).subSequence(from, to));
  }

  public Writer append(char character) throws java.io.IOException {
    write(character);
    return this;
  }

  /** Whether it is a JDK writer that runs no program code, and whose text no model reads back. */
  public boolean isConsole() { return false; }

  /** See {@link Streams}. */
  boolean writesPlainly() { return isConsole(); }

  /** A plain writer takes any text, or none. */
  void absorb() throws java.io.IOException { Fail.maybeIo(); }

  /** A writer around this plain one may have closed it. */
  void mayClose() {}
}
