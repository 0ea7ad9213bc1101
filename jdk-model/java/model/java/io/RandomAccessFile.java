package model.java.io;

import model.java.nio.channels.FileChannel;
import model.java.nio.channels.OpenFile;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public class RandomAccessFile {
  private final boolean writes;

  //# for $Name: String, File
  public RandomAccessFile($Name name, String mode) throws java.io.IOException {
    Fail.ifSubclass(this, RandomAccessFile.class);
    writes = isForWriting(mode);
    File.open(name);
  }
  //# end

  private static boolean isForWriting(String mode) {
    if (mode.equals("r")) return false;
    if (mode.equals("rw") || mode.equals("rws") || mode.equals("rwd")) return true;
    throw Fail.argument();
  }

  public final FileChannel getChannel() { return new OpenFile(true, writes); }
  public void close() throws java.io.IOException { Fail.maybeIo(); }
  public void seek(long to) throws java.io.IOException { Fail.maybeIo(); }
  public void setLength(long length) throws java.io.IOException { Fail.maybeIo(); }
  public long getFilePointer() throws java.io.IOException { return length(); }

  public long length() throws java.io.IOException {
    Fail.maybeIo();
    return Model.anyLong() >>> 1;
  }

  public int read() throws java.io.IOException {
    Fail.maybeIo();
    return Any.between(-1, 0xFF);
  }

  public int read(byte[] target) throws java.io.IOException { return read(target, 0, target.length); }

  public int read(byte[] target, int at, int count) throws java.io.IOException {
    Fail.ifOutside(at, count, target.length);
    return new StoredInput().read(target, at, count);
  }

  public int skipBytes(int count) throws java.io.IOException {
    if (count <= 0) return 0;
    Fail.maybeIo();
    // From past the end it moves back.
    return Model.anyInt();
  }

  public void write(int value) throws java.io.IOException { Fail.maybeIo(); }
  public void write(byte[] bytes) throws java.io.IOException { write(bytes, 0, bytes.length); }

  public void write(byte[] bytes, int from, int count) throws java.io.IOException {
    Fail.ifOutside(from, count, bytes.length);
    Fail.maybeIo();
  }

  //# include DataReading

  //# include DataWriting

  private boolean isInMemory() { return false; }
  private void skipAny() throws java.io.IOException { Fail.maybeIo(); }
  private void emit(long bits, int size) throws java.io.IOException { Fail.maybeIo(); }
  private void emitAny() throws java.io.IOException { Fail.maybeIo(); }

  private int nextByte() throws java.io.IOException {
    Fail.maybeIo();
    return Model.anyInt() & 0xFF;
  }
}
