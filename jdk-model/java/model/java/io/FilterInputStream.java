package model.java.io;

public class FilterInputStream extends InputStream {
  protected InputStream in;

  protected FilterInputStream(InputStream source) { in = source; }

  public int read() throws java.io.IOException { return in.read(); }
  public int read(byte[] target) throws java.io.IOException { return read(target, 0, target.length); }
  public long skip(long count) throws java.io.IOException { return in.skip(count); }
  public int available() throws java.io.IOException { return in.available(); }
  public void close() throws java.io.IOException { in.close(); }
  public void mark(int limit) { in.mark(limit); }
  public void reset() throws java.io.IOException { in.reset(); }
  public boolean markSupported() { return in.markSupported(); }

  public int read(byte[] target, int at, int count) throws java.io.IOException {
    return in.read(target, at, count);
  }
}
