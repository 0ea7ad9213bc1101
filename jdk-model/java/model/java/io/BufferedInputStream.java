package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The bytes are not followed through the buffer. */
public class BufferedInputStream extends FilterInputStream {
  /** Standard input. */
  public BufferedInputStream() { super(null); }

  public BufferedInputStream(InputStream source) { this(source, 1); }

  public BufferedInputStream(InputStream source, int size) {
    super(source);
    Fail.ifSubclass(this, BufferedInputStream.class);
    if (size <= 0) throw Fail.argument();
  }

  //# include ExternalInput

  public boolean markSupported() { return true; }
  public void mark(int limit) {}
  public void reset() throws java.io.IOException { Fail.maybeIo(); }

  public void close() throws java.io.IOException {
    InputStream source = in;
    in = null;
    if (source != null) source.close();
    Fail.maybeIo();
  }

  private void fetch() throws java.io.IOException {
    if (in != null) in.readAhead();
    Fail.maybeIo();
  }

  public void readAhead() throws java.io.IOException { fetch(); }
  boolean readsPlainly() { return in == null || in.readsPlainly(); }
  boolean countsTruly() { return in == null || in.countsTruly(); }
}
