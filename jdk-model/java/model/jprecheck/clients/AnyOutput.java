package model.jprecheck.clients;

import java.io.IOException;
import java.nio.CharBuffer;
import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** {@code Flushable}, {@code Appendable}, and output streams and writers. */
public final class AnyOutput {
  private AnyOutput() {}

  public static void close(Object self) throws IOException {
    Wrappers.write(self);
    Wrappers.closeOutput(self);
  }

  public static void flush(Object self) throws IOException { Wrappers.write(self); }
  public static void write(Object self, int value) throws IOException { Wrappers.write(self); }

  public static void write(Object self, String text) throws IOException {
    Client.ifNull(text);
    Wrappers.write(self);
  }

  public static void write(Object self, String text, int from, int count) throws IOException {
    // A StringWriter takes null for the text "null".
    if (text == null && Model.anyBoolean()) throw Client.index();
    if (text == null && Model.anyBoolean()) throw Client.nullPointer();
    if (text != null && Model.anyBoolean()) Client.ifOutside(from, count, text.length());
    Wrappers.write(self);
  }

  //# for $type: byte, char
  public static void write(Object self, $type[] values) throws IOException {
    Client.ifNull(values);
    Client.run(values, null);
    Wrappers.write(self);
  }

  public static void write(Object self, $type[] values, int from, int count) throws IOException {
    if (values == null && (from < 0 || count < 0) && Model.anyBoolean()) throw Client.index();
    Client.ifNull(values);
    if (Model.anyBoolean()) Client.ifOutside(from, count, values.length);
    Client.run(values, null);
    Wrappers.write(self);
  }
  //# end

  //# for $type: boolean, char, int, long, float, double, String
  public static void print(Object self, $type value) throws IOException { Wrappers.write(self); }
  public static void println(Object self, $type value) throws IOException { Wrappers.write(self); }
  //# end

  public static void println(Object self) throws IOException { Wrappers.write(self); }
  public static void print(Object self, Object value) throws IOException { print(self, Values.text(value)); }
  public static void println(Object self, Object value) throws IOException { print(self, value); }
  public static int size(Object self) { return Any.natural(); }
  public static void reset(Object self) { Client.run(null, null); }

  public static byte[] toByteArray(Object self) {
    byte[] bytes = new byte[Any.natural()];
    Any.fill(bytes, 0, bytes.length);
    return bytes;
  }

  public static Appendable append(Object self, char value) throws IOException {
    if (Model.anyBoolean() && self instanceof CharBuffer) throw Client.overflow();
    Wrappers.write(self);
    return (Appendable) self;
  }

  public static Appendable append(Object self, CharSequence text) throws IOException {
    Values.text(text);
    Client.run(text, null);
    return append(self, ' ');
  }

  public static Appendable append(Object self, CharSequence text, int from, int to) throws IOException {
    if (from < 0 || from > to || to > (text == null ? 4 : text.length())) throw Client.index();
    if (text != null && Model.anyBoolean()) text.subSequence(from, to).toString();
    if (text != null && from < to) text.charAt(Any.between(from, to - 1));
    Client.run(text, null);
    return append(self, ' ');
  }
}
