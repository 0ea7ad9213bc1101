package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public class PushbackInputStream extends FilterInputStream {
  /** A stack of the bytes that were given back. */
  private final byte[] returned;

  private int count;

  public PushbackInputStream(InputStream source) { this(source, 1); }

  public PushbackInputStream(InputStream source, int size) {
    super(source);
    Fail.ifSubclass(this, PushbackInputStream.class);
    if (size <= 0) throw Fail.argument();
    returned = new byte[size];
  }

  public boolean markSupported() { return false; }
  public void mark(int limit) {}
  public void reset() throws java.io.IOException { throw Fail.io(); }

  public int read() throws java.io.IOException {
    requireOpen();
    return count > 0 ? Values.at(returned, --count) & 0xFF : in.read();
  }

  public int read(byte[] target, int at, int wanted) throws java.io.IOException {
    requireOpen();
    Fail.ifOutside(at, wanted, target.length);
    int done = 0;
    for (; done < wanted && count > 0; done++) Values.put(target, at + done, Values.at(returned, --count));
    if (done >= wanted) return wanted;
    int more = in.read(target, at + done, wanted - done);
    return more != -1 ? done + more : done == 0 ? -1 : done;
  }

  public int available() throws java.io.IOException {
    requireOpen();
    int ready = count;
    int more = in.available();
    return ready > Integer.MAX_VALUE - more ? Integer.MAX_VALUE : ready + more;
  }

  public void unread(int value) throws java.io.IOException {
    requireOpen();
    if (count >= returned.length) throw Fail.io();
    Values.put(returned, count++, (byte) value);
  }

  public void unread(byte[] bytes) throws java.io.IOException { unread(bytes, 0, bytes.length); }

  public void unread(byte[] bytes, int from, int length) throws java.io.IOException {
    requireOpen();
    if (length > returned.length - count) throw Fail.io();
    if (bytes == null || Fail.outside(from, length, bytes.length)) Model.open("bytes outside an array are given back");
    for (int i = length - 1; i >= 0; i--) Values.put(returned, count++, Values.at(bytes, from + i));
  }

  public void close() throws java.io.IOException {
    if (in != null) in.close();
    in = null;
  }

  private void requireOpen() throws java.io.IOException {
    if (in == null) throw Fail.io();
  }
}
