package model.java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Formattable;
import java.util.Locale;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Formats;
import model.jprecheck.Model;
import model.jprecheck.Text;

/** JDKs cut the output into calls of {@code append} in their own ways, so no destination may notice those. */
public final class Formatter implements Closeable, Flushable {
  /** Null if it writes to a file. */
  private final Appendable out;

  private final Locale locale;

  /** It belongs to a call of {@code String.format} or {@code printf}, so its destination is not the real one. */
  private final boolean isLent;

  private boolean isClosed;

  Formatter(Appendable out, Locale locale, boolean isLent) {
    this.out = out;
    this.locale = locale;
    this.isLent = isLent;
  }

  public Formatter() { this(Locale.getDefault()); }
  public Formatter(Locale locale) { this(new StringBuilder(), locale, false); }
  public Formatter(Appendable out) { this(out, Locale.getDefault()); }
  public Formatter(Appendable out, Locale locale) { this(out == null ? new StringBuilder() : out, locale, false); }

  public Formatter(PrintStream out) {
    this(out, Locale.getDefault(), false);
    Fail.ifNull(out);
  }

  //# for $Name: String, File
  public Formatter($Name name) throws FileNotFoundException {
    this(null, Locale.getDefault(), false);
    new FileOutputStream(name);
  }

  public Formatter($Name name, String charset) throws FileNotFoundException, UnsupportedEncodingException {
    this(name, charset, Locale.getDefault());
  }

  public Formatter($Name name, String charset, Locale locale)
      throws FileNotFoundException, UnsupportedEncodingException {
    this(null, locale, false);
    Text.requireCharset(charset);
    new FileOutputStream(name);
    Text.requireEncoder(charset);
  }

  public Formatter($Name name, Charset charset, Locale locale) throws IOException {
    this(null, locale, false);
    Fail.ifNull(charset);
    new FileOutputStream(name);
    Text.requireEncoder(charset.name());
  }
  //# end

  public Locale locale() {
    requireOpen();
    return locale;
  }

  public Appendable out() {
    requireOwn();
    if (out == null) Model.open("the writer of a Formatter is not modelled");
    return out;
  }

  public String toString() {
    requireOwn();
    return out == null ? Any.nonEmptyString() : out.toString();
  }

  public void flush() {
    requireOwn();
    if (out instanceof PrintStream) ((PrintStream) out).flush();
    else requireQuiet();
  }

  public void close() {
    if (isClosed) return;
    requireOwn();
    if (out instanceof PrintStream) {
      try {
        ((PrintStream) out).close();
      } finally {
        isClosed = true;
      }
    } else {
      requireQuiet();
      isClosed = true;
    }
  }

  public IOException ioException() {
    try {
      if (out == null || isLent) Fail.maybeIo();
      return null;
    } catch (IOException failure) {
      return failure;
    }
  }

  public java.util.Formatter format(String format, Object[] values) { return format(locale, format, values); }

  public java.util.Formatter format(Locale used, String format, Object[] values) {
    requireOpen();
    requireQuiet();
    java.util.Formatter self = (java.util.Formatter) (Object) this;
    Formats.print(self, used, format, values);
    return self;
  }

  /** Prints one part of a format. */
  static void emit(Formatter formatter, String part) {
    if (formatter.isClosed) Model.open("a Formatter is closed while it prints");
    Appendable out = formatter.out;
    if (out instanceof StringBuilder) ((StringBuilder) out).append(part);
    else if (out instanceof StringBuffer) ((StringBuffer) out).append(part);
    else if (out instanceof StringWriter) ((StringWriter) out).write(part);
    else if (out instanceof PrintStream) ((PrintStream) out).print(part);
  }

  /** Lets the value print itself, if it can. */
  static boolean delegate(Formatter formatter, Locale used, Object value, int flags, int width, int precision) {
    if (!(value instanceof Formattable)) return false;
    if (formatter.isClosed) Model.open("a Formatter is closed while it prints");
    Formatter given = formatter.locale == used ? formatter : new Formatter(formatter.out, used, formatter.isLent);
    ((Formattable) value).formatTo((java.util.Formatter) (Object) given, flags, width, precision);
    return true;
  }

  private void requireOpen() {
    if (isClosed) throw (RuntimeException) Fail.vague(new java.util.FormatterClosedException());
  }

  private void requireOwn() {
    requireOpen();
    if (isLent) Model.open("a Formattable reaches for the destination of its Formatter");
  }

  private void requireQuiet() {
    if (out == null || out instanceof StringBuilder || out instanceof StringBuffer) return;
    if (out.getClass() == StringWriter.class) return;
    if (out instanceof PrintStream && ((model.java.io.PrintStream) out).isConsole()) return;
    Model.open("a Formatter is not modelled for this destination");
  }
}
