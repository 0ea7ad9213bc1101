package model.java.util.zip;

import model.java.io.InputStream;
import model.java.io.OutputStream;
import model.java.io.StoredInput;
import model.java.io.Streams;
import model.jprecheck.Fail;

public class GZIPInputStream extends InflaterInputStream {
  public GZIPInputStream(InputStream source) throws java.io.IOException { this(source, 1); }

  public GZIPInputStream(InputStream source, int size) throws java.io.IOException {
    super(source);
    if (size <= 0) throw Fail.argument();
    pull();
  }

  //# include Inflating
}
