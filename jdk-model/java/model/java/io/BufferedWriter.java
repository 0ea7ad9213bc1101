package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public class BufferedWriter extends Writer {
  private final Writer sink;

  public BufferedWriter(Writer sink) { this(sink, 1); }

  public BufferedWriter(Writer sink, int size) {
    Fail.ifSubclass(this, BufferedWriter.class);
    Fail.ifNull(sink);
    if (size <= 0) throw Fail.argument();
    Streams.requirePlain(sink);
    this.sink = sink;
  }

  //# include ExternalWriter

  public void newLine() throws java.io.IOException { absorb(); }
}
