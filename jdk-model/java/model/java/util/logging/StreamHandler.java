package model.java.util.logging;

import model.java.io.OutputStream;
import model.jprecheck.Model;

public class StreamHandler extends Handler {
  public StreamHandler() {
    Logs.requireLibrary(this);
    Logs.write();
  }

  public StreamHandler(OutputStream sink, Formatter formatter) {
    this();
    setFormatter(formatter);
    if (!sink.isConsole()) Model.open("a log may be written to a stream of the program");
    // Closing the handler, which the JDK may do at any time, closes the stream.
    model.java.io.PrintStream.closed = true;
  }

  public void flush() { Logs.write(); }
  public void close() { Logs.write(); }
}
