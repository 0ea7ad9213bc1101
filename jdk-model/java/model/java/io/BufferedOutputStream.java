package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public class BufferedOutputStream extends OutputStream {
  public BufferedOutputStream(OutputStream sink) { this(sink, 1); }

  public BufferedOutputStream(OutputStream sink, int size) {
    Fail.ifSubclass(this, BufferedOutputStream.class);
    if (size <= 0) throw Fail.argument();
    if (sink == null || !sink.isConsole()) Model.open("buffering for a stream of the program");
  }

  //# include ExternalOutput

  public void flush() throws java.io.IOException { Fail.maybeIo(); }
}
