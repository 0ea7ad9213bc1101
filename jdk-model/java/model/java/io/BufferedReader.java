package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Exact over a {@code StringReader}. Over any other reader it may yield any text. */
public class BufferedReader extends Reader {
  /** Null once closed. */
  private Reader source;

  private StringReader text;

  public BufferedReader(Reader source) { this(source, 1); }

  public BufferedReader(Reader source, int size) {
    Fail.ifSubclass(this, BufferedReader.class);
    Fail.ifNull(source);
    if (size <= 0) throw Fail.argument();
    this.source = source;
    if (source.getClass() != StringReader.class) return;
    text = (StringReader) source;
    text.borrow();
  }

  public String readLine() throws java.io.IOException {
    return fetchesText() ? text.takeLine() : Any.stringOrNull();
  }

  public int read() throws java.io.IOException {
    return fetchesText() ? text.take() : Any.between(-1, Character.MAX_VALUE);
  }

  public int read(char[] target, int at, int count) throws java.io.IOException {
    if (!readsPlainly()) InputStream.refuseDirectRead();
    if (source != null && text == null) return readAny(source, target, at, count);
    fetchesText();
    return text.take(target, at, count);
  }

  public boolean ready() throws java.io.IOException { return fetchesText() || Model.anyBoolean(); }

  public void close() throws java.io.IOException {
    Reader open = source;
    source = null;
    if (open != null) open.close();
  }

  boolean readsPlainly() { return source == null || text != null || source.readsPlainly(); }

  private boolean fetchesText() throws java.io.IOException {
    if (source == null) throw Fail.io();
    if (text == null) source.readAhead();
    else if (text.isClosed()) Model.open("a buffering reader outlives the reader inside it");
    return text != null;
  }
}
