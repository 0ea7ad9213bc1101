package model.java.io;

import java.nio.charset.Charset;
import model.java.nio.charset.KnownCharset;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Text;
import model.jprecheck.Values;

public class ByteArrayOutputStream extends OutputStream {
  private final int[] bytes = Model.intCells();
  private int size;

  /** Whether bytes have come that were not followed. The cells then say nothing. */
  private boolean isBlurred;

  public ByteArrayOutputStream() {}

  public ByteArrayOutputStream(int capacity) {
    if (capacity < 0) throw Fail.argument();
  }

  public synchronized int size() {
    Streams.requireSettled();
    return size;
  }

  public synchronized void reset() {
    Streams.requireSettled();
    size = 0;
    isBlurred = false;
  }

  public void close() {}
  public synchronized void write(int value) { store((byte) value); }
  public void writeBytes(byte[] source) { write(source, 0, source.length); }

  public synchronized void write(byte[] source, int from, int count) {
    if (source == null && from < 0 && Model.jdkAtMost(8)) throw Fail.index();
    Fail.ifOutside(from, count, source.length);
    for (int i = 0; i < count; i++) store(Values.at(source, from + i));
  }

  private void store(byte value) {
    if (size == Integer.MAX_VALUE) throw Fail.outOfMemory();
    if (!isBlurred) Model.set(bytes, size, value);
    size++;
  }

  public synchronized byte[] toByteArray() { return content(); }

  private byte[] content() {
    Streams.requireSettled();
    byte[] all = new byte[size];
    if (isBlurred) Any.fill(all, 0, all.length);
    else for (int i = 0; i < all.length; i++) all[i] = (byte) Model.get(bytes, i);
    return all;
  }

  public synchronized void writeTo(OutputStream sink) throws java.io.IOException {
    Streams.requirePlain(sink);
    sink.write(content(), 0, size);
  }

  /** The default charset is unknown. */
  public synchronized String toString() {
    Streams.requireSettled();
    return size == 0 ? new String() : Text.decoded(size);
  }

  public synchronized String toString(Charset charset) { return decoded(charset.name()); }

  public synchronized String toString(String charset) throws java.io.IOException {
    KnownCharset.lookUp(charset);
    return decoded(charset);
  }

  private String decoded(String charset) {
    Streams.requireSettled();
    return isBlurred ? Text.decoded(size) : KnownCharset.decode(content(), charset);
  }

  boolean writesPlainly() { return getClass() == ByteArrayOutputStream.class; }

  synchronized void absorb() {
    isBlurred = true;
    size = Any.between(size, Integer.MAX_VALUE);
  }
}
