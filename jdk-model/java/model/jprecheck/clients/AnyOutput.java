package model.jprecheck.clients;

import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** {@code Flushable}, {@code Appendable}, and output streams and writers. */
public final class AnyOutput {
  private AnyOutput() {}

  public static void close(Object self) { Client.run(null, null); }
  public static void flush(Object self) { Client.run(null, null); }
  public static void write(Object self, int value) { Client.run(null, null); }

  public static void write(Object self, String text) {
    Client.ifNull(text);
    Client.run(null, null);
  }

  public static void write(Object self, String text, int from, int count) {
    // A StringWriter takes null for the text "null".
    if (text == null && Model.anyBoolean()) throw Client.index();
    if (text == null && Model.anyBoolean()) throw Client.nullPointer();
    if (text != null && Model.anyBoolean()) Client.ifOutside(from, count, text.length());
    Client.run(null, null);
  }

  //# for $type: byte, char
  public static void write(Object self, $type[] values) {
    Client.ifNull(values);
    Client.run(values, null);
  }

  public static void write(Object self, $type[] values, int from, int count) {
    if (values == null && (from < 0 || count < 0) && Model.anyBoolean()) throw Client.index();
    Client.ifNull(values);
    if (Model.anyBoolean()) Client.ifOutside(from, count, values.length);
    Client.run(values, null);
  }
  //# end

  //# for $type: boolean, char, int, long, float, double, String
  public static void print(Object self, $type value) { Client.run(null, null); }
  public static void println(Object self, $type value) { Client.run(null, null); }
  //# end

  public static void println(Object self) { Client.run(null, null); }
  public static void print(Object self, Object value) { print(self, Values.text(value)); }
  public static void println(Object self, Object value) { print(self, value); }
  public static int size(Object self) { return Any.natural(); }
  public static void reset(Object self) { Client.run(null, null); }

  public static byte[] toByteArray(Object self) {
    byte[] bytes = new byte[Any.natural()];
    Any.fill(bytes, 0, bytes.length);
    return bytes;
  }

  public static Appendable append(Object self, char value) {
    Client.run(null, null);
    return (Appendable) self;
  }

  public static Appendable append(Object self, CharSequence text) {
    Values.text(text);
    Client.run(text, null);
    return (Appendable) self;
  }

  public static Appendable append(Object self, CharSequence text, int from, int to) {
    if (from < 0 || from > to || to > (text == null ? 4 : text.length())) throw Client.index();
    if (text != null && Model.anyBoolean()) text.subSequence(from, to).toString();
    if (text != null && from < to) text.charAt(Any.between(from, to - 1));
    Client.run(text, null);
    return (Appendable) self;
  }
}
