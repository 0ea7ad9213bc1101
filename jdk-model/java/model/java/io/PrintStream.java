package model.java.io;

import java.nio.charset.Charset;
import java.util.Locale;
import model.java.nio.charset.KnownCharset;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** Printing to the console only has to run {@code toString} and check formats. */
public class PrintStream extends FilterOutputStream implements Appendable {
  /** Null for the console. */
  private OutputStream sink;

  private boolean flushes;

  /** Whether this stream over memory may be closed, and then drops what it is given. */
  private boolean mayBeClosed;

  /** Whether the console may be closed, by this stream or another one around it. */
  public static volatile boolean closed;

  /** The console. */
  public PrintStream() { super(null); }

  public PrintStream(OutputStream sink) { this(sink, false); }

  public PrintStream(OutputStream sink, boolean flushes) {
    super(sink);
    Fail.ifNull(sink);
    if (getClass() != PrintStream.class || !sink.isConsole()) this.sink = sink;
    this.flushes = flushes;
  }

  public PrintStream(OutputStream sink, boolean flushes, Charset charset) {
    this(sink, flushes);
    KnownCharset.requireEncoder(charset);
  }

  public PrintStream(OutputStream sink, boolean flushes, String charset) throws java.io.IOException {
    this(sink, flushes);
    KnownCharset.lookUpEncoder(charset);
  }

  //# for $Name: String, File
  public PrintStream($Name name) throws java.io.IOException { this(new FileOutputStream(name)); }

  public PrintStream($Name name, Charset charset) throws java.io.IOException {
    this(Streams.openForText(name, charset));
  }

  public PrintStream($Name name, String charset) throws java.io.IOException {
    this(Streams.openForText(name, charset));
  }

  //# end
  public final boolean isConsole() { return sink == null; }

  boolean writesPlainly() { return sink == null || getClass() == PrintStream.class && sink.writesPlainly(); }

  void mayClose() {
    if (sink == null) return;
    mayBeClosed = true;
    sink.mayClose();
  }

  void absorb() {
    try {
      if (sink != null) sink.absorb();
    } catch (java.io.IOException failure) {
      swallow(failure);
    }
  }

  private boolean drops() {
    if (sink != out) Model.open("a subclass has replaced the stream beneath it");
    return mayBeClosed && Model.anyBoolean();
  }

  public final boolean mayCallProgram() {
    if (sink == null) return false;
    return getClass() != PrintStream.class || sink.getClass() != ByteArrayOutputStream.class;
  }

  //# for $type: boolean, char, int, long, float, double
  public void print($type value) {
    if (sink != null) emit(String.valueOf(value));
  }
  //# end

  //# for $type: boolean, char, int, long, float, double, String
  public void println($type value) {
    if (sink == null) return;
    if (joinsLines()) emitLine(String.valueOf(value));
    else {
      print(value);
      emitLine("");
    }
  }
  //# end

  public void print(String text) {
    if (sink != null) emit(text == null ? "null" : text);
  }

  public void println() {
    if (sink != null) emitLine("");
  }

  public void print(char[] text) {
    if (sink != null) emit(String.valueOf(text));
    else Fail.ifNull(text);
  }

  public void println(char[] text) {
    if (sink == null) Fail.ifNull(text);
    else if (joinsLines()) emitLine(String.valueOf(text));
    else {
      print(text);
      emitLine("");
    }
  }

  public void print(Object value) {
    if (sink == null && Values.printsQuietly(value)) return;
    String text = String.valueOf(value);
    Fail.ifNull(text);
    if (sink != null) emit(text);
  }

  public void println(Object value) {
    if (sink == null && Values.printsQuietly(value)) return;
    String text = value == null ? "null" : value.toString();
    if (sink == null) return;
    if (joinsLines()) emitLine(Values.text(text));
    else {
      print(text);
      emitLine("");
    }
  }

  //# for $Self: PrintStream
  //# include Formats
  //# end

  public PrintStream append(char value) {
    print(value);
    return this;
  }

  public PrintStream append(CharSequence text) {
    print(text == null ? "null" : text.toString());
    return this;
  }

  public PrintStream append(CharSequence text, int from, int to) {
    Fail.ifSubclass(this, PrintStream.class);
    return append((text == null ? "null" : text).subSequence(from, to));
  }

  public void write(int value) {
    if (sink == null || drops()) return;
    try {
      sink.write(value);
      if (flushes && value == '\n') sink.flush();
    } catch (java.io.IOException failure) {
      swallow(failure);
    }
  }

  public void write(byte[] bytes) { write(bytes, 0, bytes.length); }
  public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

  public void write(byte[] bytes, int from, int count) {
    if (sink == null) {
      if (Fail.outside(from, count, bytes.length)) Fail.badWrite();
      return;
    }
    if (drops()) return;
    try {
      sink.write(bytes, from, count);
      if (flushes) sink.flush();
    } catch (java.io.IOException failure) {
      swallow(failure);
    }
  }

  public void flush() {
    if (sink != null) flushSink();
  }

  private void flushSink() {
    if (drops()) return;
    try {
      sink.flush();
    } catch (java.io.IOException failure) {
      swallow(failure);
    }
  }

  public void close() {
    Streams.requirePlain(this);
    Streams.mayClose(this);
    absorb();
  }

  public boolean checkError() {
    flush();
    return Model.anyBoolean();
  }

  /** Only {@code checkError} tells of a failure, or the thread's interrupt flag. */
  static void swallow(java.io.IOException failure) {
    if (failure instanceof java.io.InterruptedIOException) model.java.lang.Thread.anyMayBeInterrupted = true;
  }

  /** Recent JDKs write a line and its end at once, unless a subclass could tell. */
  private boolean joinsLines() { return getClass() == PrintStream.class && Model.jdkAtLeast(15); }

  private void emitLine(String text) {
    emit(Model.concat(text, System.lineSeparator()));
  }

  /** The encoder hands over pieces of its own buffer, in an encoding that the platform chooses. */
  private void emit(String text) {
    if (text.isEmpty()) return;
    if (writesPlainly()) {
      absorb();
      return;
    }
    do {
      byte[] buffer = new byte[Any.between(1, 1 << 16)];
      Any.fill(buffer, 0, buffer.length);
      write(buffer, 0, Any.between(1, buffer.length));
    } while (Model.anyBoolean());
    if (flushes && Model.anyBoolean()) flushSink();
  }
}
