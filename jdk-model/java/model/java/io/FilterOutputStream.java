package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public class FilterOutputStream extends OutputStream {
  protected OutputStream out;

  private boolean wasClosed;

  public FilterOutputStream(OutputStream sink) { out = sink; }

  public void write(int value) throws java.io.IOException { out.write(value); }
  public void write(byte[] bytes) throws java.io.IOException { write(bytes, 0, bytes.length); }
  public void flush() throws java.io.IOException { out.flush(); }

  public void write(byte[] bytes, int from, int count) throws java.io.IOException {
    Fail.ifOutside(from, count, bytes.length);
    for (int i = 0; i < count; i++) write(Values.at(bytes, from + i));
  }

  public void close() throws java.io.IOException {
    if (wasClosed && Model.jdkAtLeast(9)) return;
    wasClosed = true;
    // JDK 8 closes the stream that it had before the flush.
    OutputStream sink = out;
    try {
      flush();
    } catch (Exception first) {
      closeAfter(sink, first);
      throw first;
    } catch (Error first) {
      if (sink != null) sink.close();
      throw first;
    }
    if (sink != out) Model.open("a stream is replaced while it is closed");
    if (sink != null || Model.jdkAtLeast(9)) sink.close();
  }

  /** If both calls fail, JDKs differ in which exception they keep. */
  private void closeAfter(OutputStream sink, Exception first) throws java.io.IOException {
    if (sink == null || sink != out) Model.open("a stream is replaced while it is closed");
    try {
      sink.close();
    } catch (Exception second) {
      boolean isOutside = (Object) second instanceof OutsideFailure && (Object) first instanceof OutsideFailure;
      if (!isOutside) Model.open("a stream fails both to flush and to close");
    }
  }
}
