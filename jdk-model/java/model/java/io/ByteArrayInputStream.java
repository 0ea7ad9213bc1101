package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public class ByteArrayInputStream extends InputStream {
  private final byte[] bytes;
  private int position;

  public ByteArrayInputStream(byte[] bytes) {
    Fail.ifNull(bytes);
    this.bytes = bytes;
  }

  public int read() { return position < bytes.length ? Values.at(bytes, position++) & 0xFF : -1; }
  public void close() {}

  public int available() {
    int rest = bytes.length - position;
    if (rest < 0) Model.halt();
    return rest;
  }

  public int read(byte[] target, int at, int count) {
    Fail.ifOutside(at, count, target.length);
    if (position >= bytes.length) return -1;
    int done = Math.min(count, bytes.length - position);
    if (done < 0 || done > count) Model.halt();
    Model.copy(bytes, position, target, at, done);
    position += done;
    return done;
  }

  public void readAhead() throws java.io.IOException {
    if (getClass() != ByteArrayInputStream.class) super.readAhead();
    else position = Any.between(position, bytes.length);
  }

  boolean readsPlainly() { return getClass() == ByteArrayInputStream.class; }
}
