package model.java.util.zip;

import model.java.io.FilterInputStream;
import model.java.io.InputStream;
import model.java.io.OutputStream;
import model.java.io.StoredInput;
import model.java.io.Streams;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class InflaterInputStream extends FilterInputStream {
  public InflaterInputStream(InputStream source) {
    super(source);
    if (!Model.isLibraryClass(getClass())) Fail.inherited();
    Streams.requirePlain(source);
  }

  //# include Inflating

  public boolean markSupported() { return false; }
  public void mark(int limit) {}
  public void reset() throws java.io.IOException { throw Fail.io(); }

  public void readAhead() throws java.io.IOException {
    in.readAhead();
    Fail.maybeIo();
  }

  final InputStream pull() throws java.io.IOException {
    readAhead();
    return new StoredInput();
  }

  boolean readsPlainly() { return true; }
}
