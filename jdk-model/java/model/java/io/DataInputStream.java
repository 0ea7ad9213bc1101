package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** Exact over a {@code ByteArrayInputStream}. */
public class DataInputStream extends FilterInputStream {
  public DataInputStream(InputStream source) { super(source); }

  public final int read(byte[] target) throws java.io.IOException { return in.read(target, 0, target.length); }

  public final int read(byte[] target, int at, int count) throws java.io.IOException {
    return in.read(target, at, count);
  }

  public final int skipBytes(int count) throws java.io.IOException {
    if (count <= 0) return 0;
    if (isInMemory()) return (int) in.skip(count);
    skipAny();
    return Any.between(0, count);
  }

  //# include DataReading

  private boolean isInMemory() { return in != null && in.getClass() == ByteArrayInputStream.class; }

  private int nextByte() throws java.io.IOException {
    int value = in.read();
    if (value < 0) throw (java.io.IOException) Fail.vague(new EOFException());
    if (value > 0xFF) Model.open("a stream of the program gives more than a byte");
    return value;
  }

  private void skipAny() throws java.io.IOException {
    Streams.requirePlain(in);
    in.readAhead();
    Fail.maybeIo();
  }

  public void readAhead() throws java.io.IOException {
    if (readsPlainly()) in.readAhead();
    else super.readAhead();
  }

  boolean readsPlainly() { return getClass() == DataInputStream.class && in != null && in.readsPlainly(); }

  boolean countsTruly() { return readsPlainly() && in.countsTruly(); }
}
