package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public class BufferedWriter extends Writer {
  public BufferedWriter(Writer sink) { this(sink, 1); }

  public BufferedWriter(Writer sink, int size) {
    Fail.ifSubclass(this, BufferedWriter.class);
    Fail.ifNull(sink);
    if (size <= 0) throw Fail.argument();
    if (!sink.isConsole()) Model.open("buffering text is only modelled for the console and files");
  }

  //# include ExternalWriter

  public void newLine() throws java.io.IOException { Fail.maybeIo(); }
}
