package model.java.io;

import java.nio.charset.Charset;
import model.java.nio.charset.KnownCharset;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Text;

public class OutputStreamWriter extends Writer {
  public OutputStreamWriter(OutputStream sink) {
    if (getClass() != FileWriter.class) Fail.ifSubclass(this, OutputStreamWriter.class);
    if (!sink.isConsole()) Model.open("encoding text is only modelled for the console and files");
  }

  public OutputStreamWriter(OutputStream sink, Charset charset) {
    this(sink);
    KnownCharset.requireEncoder(charset);
  }

  public OutputStreamWriter(OutputStream sink, String charset) throws java.io.IOException {
    this(sink);
    KnownCharset.lookUp(charset);
    Text.requireEncoder(charset);
  }

  //# include ExternalWriter

  public Writer append(CharSequence text) throws java.io.IOException { return super.append(text); }
}
