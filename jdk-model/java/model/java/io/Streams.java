package model.java.io;

import java.io.UncheckedIOException;
import model.java.nio.charset.KnownCharset;
import model.java.nio.file.LocalPath;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/**
 * What the models of streams share. A stream is <em>plain</em> if no code of the program lies beneath it,
 * so that the order and the size of the JDK's calls do not matter.
 */
public final class Streams {
  /** Set while {@code printf} calls the program, and the text so far is on its way into memory. */
  static transient Object formatting;

  private Streams() {}

  public static java.io.IOException failure() { return (java.io.IOException) Fail.vague(new OutsideFailure()); }

  private static RuntimeException unchecked(java.io.IOException cause) {
    return new UncheckedIOException(Any.text(), cause);
  }

  public static void maybeUnchecked() {
    if (Model.anyBoolean()) throw unchecked(failure());
  }

  public static String nextLine(BufferedReader reader) {
    try {
      return reader.readLine();
    } catch (java.io.IOException failure) {
      throw unchecked(failure);
    }
  }

  /** A bound on the characters that the reader has left. */
  static long mostCharacters(Reader source) {
    Reader text = source instanceof BufferedReader ? ((BufferedReader) source).text : source;
    return text != null && text.getClass() == StringReader.class ? ((StringReader) text).length() : Long.MAX_VALUE;
  }

  public static byte[] anyBytes(int most) {
    byte[] all = new byte[Any.between(0, most)];
    Any.fill(all, 0, all.length);
    return all;
  }

  //# for $Source: InputStream, Reader
  public static void requirePlain($Source source) {
    if (!source.readsPlainly()) Model.open("this method is not modelled for a source of the program");
  }
  //# end

  //# for $Sink: OutputStream, Writer
  public static void requirePlain($Sink sink) {
    if (!sink.writesPlainly()) Model.open("this method is not modelled for a destination of the program");
  }

  public static void mayClose($Sink sink) {
    PrintStream.closed = true;
    sink.mayClose();
  }

  /** Writes any data, or none. */
  public static void writeAny($Sink sink) throws java.io.IOException {
    requirePlain(sink);
    sink.absorb();
  }
  //# end

  //# for $Source $Sink: InputStream OutputStream, Reader Writer
  public static long transfer($Source source, $Sink sink) throws java.io.IOException {
    Fail.ifNull(sink);
    requirePlain(source);
    requirePlain(sink);
    // Either side may fail after a part has been copied.
    try {
      sink.absorb();
    } catch (java.io.IOException failure) {
      source.readAhead();
      throw failure;
    }
    source.readAhead();
    return Model.anyLong() >>> 1;
  }
  //# end

  static OutputStream openForText(Object name, java.nio.charset.Charset charset) throws java.io.IOException {
    if (charset == null && Model.anyBoolean()) throw Fail.nullPointer();
    File.open(name);
    KnownCharset.requireEncoder(charset);
    return new OutsideOutput();
  }

  static OutputStream openForText(Object name, String charset) throws java.io.IOException {
    if (name == null && Model.anyBoolean()) throw Fail.nullPointer();
    KnownCharset.lookUp(charset);
    File.open(name);
    KnownCharset.lookUpEncoder(charset);
    return new OutsideOutput();
  }

  static void requireSettled() {
    if (formatting != null) Model.open("an argument of printf reads what is being printed");
  }

  public static File fileAt(LocalPath path) { return new File(path); }

  /** The rest of the text, if the reader has a constant string. Otherwise null. */
  public static String takeKnown(Reader source) throws java.io.IOException {
    return source.getClass() == StringReader.class ? ((StringReader) source).takeKnown() : null;
  }
}
