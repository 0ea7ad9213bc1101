package model.java.io;

import java.nio.charset.Charset;
import model.java.nio.charset.KnownCharset;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The characters are not followed through the decoder. */
public class InputStreamReader extends Reader {
  private final InputStream source;
  private boolean closed;

  public InputStreamReader(InputStream source) {
    if (getClass() != FileReader.class) Fail.ifSubclass(this, InputStreamReader.class);
    Fail.ifNull(source);
    this.source = source;
  }

  public InputStreamReader(InputStream source, Charset charset) {
    this(source);
    Fail.ifNull(charset);
  }

  public InputStreamReader(InputStream source, String charset) throws java.io.IOException {
    this(source);
    KnownCharset.lookUp(charset);
  }

  public String getEncoding() { return Any.stringOrNull(); }

  public int read() throws java.io.IOException {
    readAhead();
    return Any.between(-1, Character.MAX_VALUE);
  }

  public int read(char[] target, int at, int count) throws java.io.IOException {
    return readAny(this, target, at, count);
  }

  public boolean ready() throws java.io.IOException {
    readAhead();
    return Model.anyBoolean();
  }

  public void close() throws java.io.IOException {
    // Only the first call certainly reaches the source.
    if (!closed || Model.anyBoolean()) {
      closed = true;
      source.close();
    }
  }

  public void readAhead() throws java.io.IOException {
    source.readAhead();
    Fail.maybeIo();
  }

  boolean readsPlainly() { return source.readsPlainly(); }
}
