package model.java.io;

import java.util.stream.Stream;
import model.java.util.stream.OutsideStream;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Exact over a {@code StringReader}. Over any other reader it may yield any text. */
public class BufferedReader extends Reader {
  /** Null once closed. */
  private Reader source;

  StringReader text;

  public BufferedReader(Reader source) { this(source, 1); }

  public BufferedReader(Reader source, int size) {
    if (getClass() != LineNumberReader.class) Fail.ifSubclass(this, BufferedReader.class);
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

  public boolean markSupported() { return true; }

  public Stream<String> lines() {
    return OutsideStream.of(() -> Streams.nextLine(this), Streams.mostCharacters(this), false);
  }

  public void mark(int limit) throws java.io.IOException {
    if (limit < 0) throw Fail.argument();
    if (source == null) throw Fail.io();
    if (text != null) text.markForBuffer(limit);
  }

  public void reset() throws java.io.IOException {
    if (source == null) throw Fail.io();
    if (text != null) text.resetForBuffer();
    else Fail.maybeIo();
  }

  public long skip(long count) throws java.io.IOException {
    if (count < 0) throw Fail.argument();
    if (fetchesText()) return text.advance(count);
    return super.skip(count);
  }

  public void readAhead() throws java.io.IOException {
    if (fetchesText()) text.advance(Any.size());
  }

  final boolean isOverText() { return text != null; }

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
