package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class CharArrayWriter extends Writer {
  private final StringBuilder text = new StringBuilder();

  public CharArrayWriter() {}

  public CharArrayWriter(int capacity) {
    if (capacity < 0) throw Fail.argument();
  }

  public void write(int character) { text.append((char) character); }
  public int size() { return settled().length(); }
  public void reset() { settled().setLength(0); }
  public String toString() { return settled().toString(); }
  public char[] toCharArray() { return settled().toString().toCharArray(); }
  public void flush() {}
  public void close() {}

  public void write(char[] part, int from, int count) {
    if (part == null && from < 0 && Model.anyBoolean()) throw Fail.index();
    Fail.ifOutside(from, count, part.length);
    text.append(part, from, count);
  }

  public void write(String part, int from, int count) {
    // A count near the greatest overflows the size of the buffer.
    if (count > Integer.MAX_VALUE - text.length()) Model.open("a writer grows past the greatest length");
    if (Fail.outside(from, count, part.length())) throw Fail.stringIndex();
    text.append(Model.substring(part, from, from + count));
  }

  public CharArrayWriter append(char character) {
    write(character);
    return this;
  }

  public CharArrayWriter append(CharSequence part) {
    String whole = part == null ? "null" : part.toString();
    write(whole, 0, whole.length());
    return this;
  }

  public void writeTo(Writer sink) throws java.io.IOException {
    Streams.requirePlain(sink);
    sink.write(settled().toString());
  }

  private StringBuilder settled() {
    Streams.requireSettled();
    return text;
  }

  boolean writesPlainly() { return getClass() == CharArrayWriter.class; }
  void absorb() { text.append(Any.text()); }
}
