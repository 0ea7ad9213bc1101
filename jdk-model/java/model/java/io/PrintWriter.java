package model.java.io;

import java.util.Locale;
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
    if (!sink.isConsole()) Model.open("encoding text is only modelled for the console and files");
    this.flushes = flushes;
  }

  //# for $Name: String, File
  public PrintWriter($Name name) throws java.io.IOException { File.open(name); }
  //# end

  public final boolean isConsole() { return sink == null && getClass() == PrintWriter.class; }

  /** Whether what is printed only lengthens a string, and runs no code of the program. */
  public final boolean collectsText() {
    return sink != null && sink.getClass() == StringWriter.class && getClass() == PrintWriter.class;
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
    if (!isConsole()) Model.open("checkError is only modelled on the console");
    return Model.anyBoolean();
  }

  public PrintWriter append(CharSequence text) {
    write(text == null ? "null" : text.toString());
    return this;
  }

  public PrintWriter append(char character) {
    write(character);
    return this;
  }

  //# for $Self: PrintWriter
  //# include Formats
  //# end
}
