package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public class ByteArrayInputStream extends InputStream {
  private final byte[] bytes;
  private final int end;
  private int position;
  private int marked;

  public ByteArrayInputStream(byte[] bytes) { this(bytes, 0, bytes.length); }

  public ByteArrayInputStream(byte[] bytes, int from, int count) {
    if (from < 0 || from > bytes.length || count < 0 || from + count < 0) {
      Fail.ifNull(bytes);
      Model.open("a stream begins or ends outside its array");
    }
    this.bytes = bytes;
    end = Math.min(from + count, bytes.length);
    position = marked = from;
  }

  public int read() { return position < end ? Values.at(bytes, position++) & 0xFF : -1; }
  public int available() { return rest(); }
  public boolean markSupported() { return true; }
  public void mark(int limit) { marked = position; }
  public void reset() { position = marked; }
  public void close() {}

  private int rest() {
    Model.restrict(0 <= position && position <= end && end <= bytes.length);
    return end - position;
  }

  public long skip(long count) {
    int done = count <= 0 ? 0 : count < rest() ? (int) count : rest();
    position += done;
    return done;
  }

  public int read(byte[] target, int at, int count) {
    Fail.ifOutside(at, count, target.length);
    if (position >= end) return -1;
    int done = Math.min(count, rest());
    if (done < 0 || done > count) Model.halt();
    Model.copy(bytes, position, target, at, done);
    position += done;
    return done;
  }

  public byte[] readAllBytes() { return readNBytes(Integer.MAX_VALUE); }

  public byte[] readNBytes(int count) {
    Fail.ifSubclass(this, ByteArrayInputStream.class);
    if (count < 0) throw Fail.argument();
    byte[] part = new byte[Math.min(count, rest())];
    read(part, 0, part.length);
    return part;
  }

  public int readNBytes(byte[] target, int at, int count) {
    Fail.ifSubclass(this, ByteArrayInputStream.class);
    return Math.max(0, read(target, at, count));
  }

  public long transferTo(OutputStream sink) throws java.io.IOException {
    if (sink == null) Model.open("only some JDKs refuse to transfer nothing to null");
    if (sink.getClass() != ByteArrayOutputStream.class) return Streams.transfer(this, sink);
    byte[] all = readAllBytes();
    sink.write(all, 0, all.length);
    return all.length;
  }

  public void readAhead() throws java.io.IOException {
    if (getClass() != ByteArrayInputStream.class) super.readAhead();
    else position = Any.between(position, end);
  }

  boolean readsPlainly() { return getClass() == ByteArrayInputStream.class; }
}
