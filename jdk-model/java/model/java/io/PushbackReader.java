package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Values;

public class PushbackReader extends FilterReader {
  /** A stack of the characters that were given back. Null once closed. */
  private char[] returned;

  private int count;

  public PushbackReader(Reader source) { this(source, 1); }

  public PushbackReader(Reader source, int size) {
    super(source);
    if (size <= 0) throw Fail.argument();
    returned = new char[size];
  }

  public boolean markSupported() { return false; }
  public void mark(int limit) throws java.io.IOException { throw Fail.io(); }
  public void reset() throws java.io.IOException { throw Fail.io(); }

  public int read() throws java.io.IOException {
    char[] stack = open();
    return count > 0 ? Values.at(stack, --count) : in.read();
  }

  public void unread(int character) throws java.io.IOException {
    if (count >= open().length) throw Fail.io();
    Values.put(returned, count++, (char) character);
  }

  public boolean ready() throws java.io.IOException {
    open();
    return count > 0 || in.ready();
  }

  public void close() throws java.io.IOException {
    in.close();
    returned = null;
  }

  private char[] open() throws java.io.IOException {
    if (returned == null) throw Fail.io();
    return returned;
  }
}
