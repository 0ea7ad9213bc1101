package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Text;
import model.jprecheck.Values;

public class ByteArrayOutputStream extends OutputStream {
  private final int[] bytes = Model.intCells();
  private int size;

  public ByteArrayOutputStream() {}

  public ByteArrayOutputStream(int capacity) {
    if (capacity < 0) throw Fail.argument();
  }

  public int size() { return size; }
  public void reset() { size = 0; }
  public void close() {}
  public void write(int value) { store((byte) value); }
  public void writeBytes(byte[] source) { write(source, 0, source.length); }

  public void write(byte[] source, int from, int count) {
    if (source == null && from < 0 && Model.jdkAtMost(8)) throw Fail.index();
    Fail.ifOutside(from, count, source.length);
    for (int i = 0; i < count; i++) store(Values.at(source, from + i));
  }

  private void store(byte value) {
    if (size == Integer.MAX_VALUE) throw Fail.outOfMemory();
    Model.set(bytes, size++, value);
  }

  public byte[] toByteArray() {
    byte[] all = new byte[size];
    for (int i = 0; i < all.length; i++) all[i] = (byte) Model.get(bytes, i);
    return all;
  }

  /** The default charset is unknown. */
  public String toString() { return size == 0 ? new String() : Text.decoded(size); }
}
