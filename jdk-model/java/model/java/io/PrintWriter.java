package model.java.io;

import java.nio.charset.Charset;
import java.util.Locale;
import model.java.nio.charset.KnownCharset;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public class PrintWriter extends Writer {
  /** Null for the console, and once closed. */
  private Writer sink;

  private boolean flushes;

  public PrintWriter(Writer sink) { this(sink, false); }
  public PrintWriter(OutputStream sink) { this(sink, false); }

  public PrintWriter(Writer sink, boolean flushes) {
    if (!sink.isConsole()) this.sink = sink;
    this.flushes = flushes;
  }

  public PrintWriter(OutputStream sink, boolean flushes) {
    this(new OutputStreamWriter(sink), flushes);
  }

  public PrintWriter(OutputStream sink, boolean flushes, Charset charset) {
    this(sink, flushes);
    KnownCharset.requireEncoder(charset);
  }

  //# for $Name: String, File
  public PrintWriter($Name name) throws java.io.IOException { File.open(name); }
  public PrintWriter($Name name, String charset) throws java.io.IOException { Streams.openForText(name, charset); }
  public PrintWriter($Name name, Charset charset) throws java.io.IOException { Streams.openForText(name, charset); }
  //# end

  public final boolean isConsole() { return sink == null && getClass() == PrintWriter.class; }

  boolean writesPlainly() { return getClass() == PrintWriter.class && (sink == null || sink.writesPlainly()); }

  void mayClose() {
    if (sink == null) return;
    sink.mayClose();
    // Behind a buffer, any later text may be dropped.
    sink = new BufferedWriter(sink);
  }

  void absorb() {
    try {
      if (sink != null) sink.absorb();
    } catch (java.io.IOException failure) {
      PrintStream.swallow(failure);
    }
  }

  //# for $type: boolean, int, long, float, double
  public void print($type value) {
    if (!isConsole()) write(String.valueOf(value));
  }
  //# end

  public void print(char value) { write(value); }
  public void print(char[] text) { write(text); }
  public void print(String text) { write(text == null ? "null" : text); }

  public void print(Object value) {
    if (!isConsole() || !Values.printsQuietly(value)) write(String.valueOf(value));
  }

  //# for $type: boolean, char, int, long, float, double, char[], String
  public void println($type value) {
    print(value);
    println();
  }
  //# end

  public void println(Object value) {
    if (isConsole() && Values.printsQuietly(value)) return;
    print(value == null ? "null" : value.toString());
    println();
  }

  public void println() {
    if (sink == null) return;
    try {
      sink.write(System.lineSeparator());
      if (flushes) sink.flush();
    } catch (java.io.IOException failure) {
      PrintStream.swallow(failure);
    }
  }

  public void write(String text) { write(text, 0, text.length()); }
  public void write(char[] text) { write(text, 0, text.length); }

  //# for $type $length: String length(), char[] length
  public void write($type text, int from, int count) {
    try {
      if (sink != null) sink.write(text, from, count);
      else if (text == null || Fail.outside(from, count, text.$length)) Fail.badWrite();
    } catch (java.io.IOException failure) {
      PrintStream.swallow(failure);
    }
  }
  //# end

  public void write(int character) {
    try {
      if (sink != null) sink.write(character);
    } catch (java.io.IOException failure) {
      PrintStream.swallow(failure);
    }
  }

  public void flush() {
    try {
      if (sink != null) sink.flush();
    } catch (java.io.IOException failure) {
      PrintStream.swallow(failure);
    }
  }

  public void close() {
    try {
      PrintStream.closed = true;
      if (sink != null) sink.close();
      sink = null;
    } catch (java.io.IOException failure) {
      PrintStream.swallow(failure);
    }
  }

  public boolean checkError() {
    Streams.requirePlain(this);
    flush();
    return Model.anyBoolean();
  }

  public PrintWriter append(CharSequence text) {
    write(text == null ? "null" : text.toString());
    return this;
  }

  public PrintWriter append(CharSequence text, int from, int to) {
    Fail.ifSubclass(this, PrintWriter.class);
    return append((text == null ? "null" : text).subSequence(from, to));
  }

  public PrintWriter append(char character) {
    write(character);
    return this;
  }

  //# for $Self: PrintWriter
  //# include Formats
  //# end
}
