package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class StringWriter extends Writer {
  private final StringBuffer text;

  /** Whether the program has the buffer. */
  private boolean isShared;

  public StringWriter() { text = new StringBuffer(); }

  public StringWriter(int capacity) {
    if (capacity < 0) throw Fail.argument();
    text = new StringBuffer(capacity);
  }

  public void write(int character) { text.append((char) character); }
  public void write(String part) { text.append(part); }
  public void flush() {}
  public void close() {}

  public StringBuffer getBuffer() {
    Streams.requireSettled();
    isShared = true;
    return text;
  }

  public String toString() {
    Streams.requireSettled();
    return text.toString();
  }

  boolean writesPlainly() { return getClass() == StringWriter.class; }

  void absorb() {
    if (isShared) Streams.requireSettled();
    text.append(Any.text());
  }

  public StringWriter append(CharSequence part, int from, int to) {
    Fail.ifSubclass(this, StringWriter.class);
    return append((part == null ? "null" : part).subSequence(from, to));
  }

  public void write(char[] part, int from, int count) {
    if (part == null && from < 0 && Model.jdkAtMost(17) && Model.anyBoolean()) throw Fail.index();
    Fail.ifOutside(from, count, part.length);
    text.append(part, from, count);
  }

  public void write(String part, int from, int count) {
    // JDK 8 takes a substring, and later ones append a range as a builder does.
    if (part == null && Model.anyBoolean()) throw Fail.nullPointer();
    if (part == null) part = "null";
    if (Fail.outside(from, count, part.length())) throw Model.anyBoolean() ? Fail.index() : Fail.stringIndex();
    text.append(Model.substring(part, from, from + count));
  }

  public StringWriter append(CharSequence part) {
    write(part == null ? "null" : part.toString());
    return this;
  }

  public StringWriter append(char character) {
    write(character);
    return this;
  }
}
