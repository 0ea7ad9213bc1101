package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The bytes are not followed through the buffer. */
public class BufferedOutputStream extends FilterOutputStream {
  public BufferedOutputStream(OutputStream sink) { this(sink, 1); }

  public BufferedOutputStream(OutputStream sink, int size) {
    super(sink);
    Fail.ifSubclass(this, BufferedOutputStream.class);
    if (size <= 0) throw Fail.argument();
    if (sink == null || !sink.writesPlainly()) Model.open("buffering for a stream of the program");
  }

  public void write(int value) throws java.io.IOException { absorb(); }
  public void flush() throws java.io.IOException { absorb(); }

  public void write(byte[] bytes, int from, int count) throws java.io.IOException {
    absorb();
    if (Fail.outside(from, count, bytes.length)) Fail.badWrite();
  }

  public void close() throws java.io.IOException {
    PrintStream.closed = true;
    mayClose();
    absorb();
  }

  public boolean isConsole() { return out.isConsole(); }
  boolean writesPlainly() { return true; }
  void mayClose() { out.mayClose(); }

  void absorb() throws java.io.IOException {
    out.absorb();
    Fail.maybeIo();
  }
}
