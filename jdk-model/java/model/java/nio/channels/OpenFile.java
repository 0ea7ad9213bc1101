package model.java.nio.channels;

import java.nio.ByteBuffer;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A channel to a file, which may have any content and fail at any time. */
@SharedIdentity
public final class OpenFile extends FileChannel {
  private final boolean reads;
  private final boolean writes;

  public OpenFile(boolean reads, boolean writes) {
    this.reads = reads;
    this.writes = writes;
  }

  public boolean isOpen() { return Model.anyBoolean(); }
  public void close() throws java.io.IOException { Fail.maybeIo(); }
  public void force(boolean withAttributes) throws java.io.IOException { Fail.maybeIo(); }
  public long position() throws java.io.IOException { return size(); }
  public String toString() { return Any.string(); }

  public long size() throws java.io.IOException {
    Fail.maybeIo();
    return Model.anyLong() >>> 1;
  }

  public FileChannel position(long to) throws java.io.IOException {
    Fail.maybeIo();
    if (to < 0) throw Fail.argument();
    return this;
  }

  public FileChannel truncate(long size) throws java.io.IOException {
    position(size);
    if (!writes) throw new NonWritableChannelException();
    return this;
  }

  public int read(ByteBuffer target) throws java.io.IOException {
    Fail.maybeIo();
    if (!reads) throw new NonReadableChannelException();
    if (target.isReadOnly()) throw Fail.argument();
    if (target.hasRemaining() && Model.anyBoolean()) return -1;
    byte[] bytes = new byte[Any.between(0, target.remaining())];
    Any.fill(bytes, 0, bytes.length);
    target.put(bytes);
    Fail.maybeIo();
    return bytes.length;
  }

  public int write(ByteBuffer source) throws java.io.IOException {
    Fail.maybeIo();
    if (!writes) throw new NonWritableChannelException();
    byte[] bytes = new byte[Any.between(0, source.remaining())];
    source.get(bytes);
    Fail.maybeIo();
    return bytes.length;
  }

  //# for $name: read, write
  public int $name(ByteBuffer buffer, long at) throws java.io.IOException {
    Fail.ifNull(buffer);
    if (at < 0) throw Fail.argument();
    return $name(buffer);
  }
  //# end
}
