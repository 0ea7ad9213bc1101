package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The methods that a program's own reader inherits. */
public abstract class Reader {
  protected Reader() {}
  protected Reader(Object lock) { Fail.ifNull(lock); }

  public abstract int read(char[] target, int at, int count) throws java.io.IOException;
  public abstract void close() throws java.io.IOException;

  public int read(char[] target) throws java.io.IOException { return read(target, 0, target.length); }
  public boolean ready() throws java.io.IOException { return false; }
  public boolean markSupported() { return false; }

  public void mark(int limit) throws java.io.IOException { throw Fail.io(); }
  public void reset() throws java.io.IOException { throw Fail.io(); }
  public long transferTo(Writer sink) throws java.io.IOException { return Streams.transfer(this, sink); }

  public long skip(long count) throws java.io.IOException {
    if (count < 0) throw Fail.argument();
    Streams.requirePlain(this);
    readAhead();
    long done = Model.anyLong();
    Model.restrict(done >= 0 && done <= count);
    return done;
  }

  public int read() throws java.io.IOException {
    char[] one = new char[1];
    return read(one, 0, 1) == -1 ? -1 : one[0];
  }

  /** Makes the calls that a buffering reader around this one may make. */
  public void readAhead() throws java.io.IOException {
    while (Model.anyBoolean()) {
      char[] buffer = new char[Any.between(1, Integer.MAX_VALUE)];
      Any.fill(buffer, 0, buffer.length);
      int at = Any.between(0, buffer.length - 1);
      int count = Any.between(1, buffer.length - at);
      if (Model.anyBoolean()) ready();
      else InputStream.checkResult(read(buffer, at, count), count);
    }
  }

  /** Whether a read into an array never hands that array to the program. */
  boolean readsPlainly() { return false; }

  /** {@code read(char[], int, int)} of a reader whose characters are unknown. */
  static int readAny(Reader source, char[] target, int at, int count) throws java.io.IOException {
    if (target == null && at < 0 && Model.anyBoolean()) throw Fail.index();
    if (target == null || Fail.outside(at, count, target.length)) Fail.maybeIo();
    Fail.ifOutside(at, count, target.length);
    // Each call of the source, which may throw or look at the array, can follow a part of the read.
    do {
      Any.fill(target, at, count);
      source.readAhead();
    } while (Model.anyBoolean());
    Fail.maybeIo();
    if (count == 0) return 0;
    if (Model.anyBoolean()) return -1;
    int done = Any.between(1, count);
    Any.fill(target, at, done);
    return done;
  }
}
