package model.java.util.zip;

import model.java.io.InputStream;
import model.java.io.OutputStream;
import model.java.io.StoredInput;
import model.java.io.Streams;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ZipInputStream extends InflaterInputStream {
  public ZipInputStream(InputStream source) { super(source); }

  public ZipInputStream(InputStream source, java.nio.charset.Charset charset) {
    super(source);
    Fail.ifNull(charset);
  }

  //# include Inflating

  public void closeEntry() throws java.io.IOException { pull(); }

  public ZipEntry getNextEntry() throws java.io.IOException {
    pull();
    return Model.anyBoolean() ? null : ZipEntry.read(null);
  }
}
