package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Exact over a {@code ByteArrayOutputStream}. */
public class DataOutputStream extends FilterOutputStream {
  private int count;

  public DataOutputStream(OutputStream sink) { super(sink); }

  public final int size() { return count; }
  public void flush() throws java.io.IOException { out.flush(); }

  public void write(int value) throws java.io.IOException {
    out.write(value);
    add(1);
  }

  public void write(byte[] bytes, int from, int length) throws java.io.IOException {
    out.write(bytes, from, length);
    add(length);
  }

  private void add(int more) { count = count + more < 0 ? Integer.MAX_VALUE : count + more; }

  //# include DataWriting

  private void emit(long bits, int size) throws java.io.IOException {
    if (out.getClass() != ByteArrayOutputStream.class) {
      emitAny();
      return;
    }
    for (int i = size - 1; i >= 0; i--) out.write((int) (bits >> 8 * i));
    add(size);
  }

  private void emitAny() throws java.io.IOException {
    Streams.requirePlain(out);
    absorb();
  }

  boolean writesPlainly() { return getClass() == DataOutputStream.class && out != null && out.writesPlainly(); }
  void mayClose() { out.mayClose(); }

  void absorb() throws java.io.IOException {
    count = Any.size();
    out.absorb();
  }
}
