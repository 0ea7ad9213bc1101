package model.java.io;

import java.nio.charset.Charset;
import model.java.nio.charset.KnownCharset;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class OutputStreamWriter extends Writer {
  private final OutputStream sink;

  public OutputStreamWriter(OutputStream sink) {
    if (getClass() != FileWriter.class) Fail.ifSubclass(this, OutputStreamWriter.class);
    Streams.requirePlain(sink);
    this.sink = sink;
  }

  public OutputStreamWriter(OutputStream sink, Charset charset) {
    this(sink);
    KnownCharset.requireEncoder(charset);
  }

  public OutputStreamWriter(OutputStream sink, String charset) throws java.io.IOException {
    this(sink);
    KnownCharset.lookUpEncoder(charset);
  }

  //# include ExternalWriter

  public String getEncoding() { return Any.stringOrNull(); }
  public Writer append(CharSequence text) throws java.io.IOException { return super.append(text); }

  public Writer append(CharSequence text, int from, int to) throws java.io.IOException {
    return super.append(text, from, to);
  }
}
