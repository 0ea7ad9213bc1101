package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** The methods that a program's own stream inherits. */
public abstract class InputStream {
  public InputStream() {}

  public abstract int read() throws java.io.IOException;

  public int read(byte[] target) throws java.io.IOException { return read(target, 0, target.length); }

  public int read(byte[] target, int at, int count) throws java.io.IOException {
    Fail.ifOutside(at, count, target.length);
    if (count == 0) return 0;
    int next = read();
    if (next == -1) return -1;
    Values.put(target, at, (byte) next);
    int done = 1;
    try {
      for (; done < count; done++) {
        next = read();
        if (next == -1) break;
        Values.put(target, at + done, (byte) next);
      }
    } catch (java.io.IOException ended) {
      // A failure after the first byte counts as the end of the stream.
    }
    return done;
  }

  public long skip(long count) throws java.io.IOException {
    readAhead();
    return Model.anyLong();
  }

  public long transferTo(OutputStream sink) throws java.io.IOException { return Streams.transfer(this, sink); }
  public byte[] readAllBytes() throws java.io.IOException { return readNBytes(Integer.MAX_VALUE); }

  public byte[] readNBytes(int count) throws java.io.IOException {
    if (count < 0) throw Fail.argument();
    Streams.requirePlain(this);
    readAhead();
    return Streams.anyBytes(count);
  }

  public int readNBytes(byte[] target, int at, int count) throws java.io.IOException {
    Fail.ifOutside(at, count, target.length);
    Streams.requirePlain(this);
    Any.fill(target, at, count);
    readAhead();
    return Any.between(0, count);
  }

  public void skipNBytes(long count) throws java.io.IOException {
    Streams.requirePlain(this);
    readAhead();
    Fail.maybeIo();
  }

  public int available() throws java.io.IOException { return 0; }
  public void close() throws java.io.IOException {}
  public boolean markSupported() { return false; }
  public void mark(int limit) {}
  public void reset() throws java.io.IOException { throw Fail.io(); }

  /** Makes the calls that a buffering stream or reader around this one may make. */
  public void readAhead() throws java.io.IOException {
    while (Model.anyBoolean()) {
      byte[] buffer = new byte[Any.between(1, Integer.MAX_VALUE)];
      Any.fill(buffer, 0, buffer.length);
      int at = Any.between(0, buffer.length - 1);
      int count = Any.between(1, buffer.length - at);
      if (Model.anyBoolean()) available();
      else checkResult(read(buffer, at, count), count);
    }
  }

  /** Whether {@code skip}, {@code available} and reads into an array never reach the program. */
  boolean readsPlainly() { return false; }

  /** Whether {@code available} is never negative. */
  boolean countsTruly() { return readsPlainly(); }

  static void refuseDirectRead() {
    Model.open("a buffer may hand this call on to a stream or reader of the program");
  }

  static void checkResult(int done, int wanted) {
    if (done > wanted) Model.open("a read may claim more than it was asked for");
  }
}
