package model.java.io;

import model.jprecheck.Fail;

public abstract class FilterReader extends Reader {
  protected Reader in;

  protected FilterReader(Reader source) {
    Fail.ifNull(source);
    in = source;
  }

  public int read() throws java.io.IOException { return in.read(); }
  public boolean ready() throws java.io.IOException { return in.ready(); }
  public long skip(long count) throws java.io.IOException { return in.skip(count); }
  public void mark(int limit) throws java.io.IOException { in.mark(limit); }
  public void reset() throws java.io.IOException { in.reset(); }
  public boolean markSupported() { return in.markSupported(); }
  public void close() throws java.io.IOException { in.close(); }

  public int read(char[] target, int at, int count) throws java.io.IOException {
    return in.read(target, at, count);
  }
}
