package model.jprecheck.clients;

import model.jprecheck.Any;
import model.jprecheck.Model;

/** {@code Closeable}, and what {@code InputStream} and {@code Reader} have in common. */
public final class AnyInput {
  private AnyInput() {}

  public static void close(Object self) { Client.run(null, null); }
  public static void reset(Object self) { Client.run(null, null); }
  public static boolean markSupported(Object self) { return Model.anyBoolean(); }
  public static boolean ready(Object self) { return Model.anyBoolean(); }
  public static int available(Object self) { return Any.natural(); }

  public static int read(Object self) {
    Client.run(null, null);
    return Any.between(-1, self instanceof java.io.InputStream ? 0xFF : 0xFFFF);
  }

  //# for $type: byte, char
  public static int read(Object self, $type[] buffer) {
    Client.ifNull(buffer);
    return read(self, buffer, 0, buffer.length);
  }

  public static int read(Object self, $type[] buffer, int from, int count) {
    // The JDKs differ in which of the two they test first.
    if (buffer == null && (from < 0 || count < 0) && Model.anyBoolean()) throw Client.index();
    Client.ifNull(buffer);
    Client.ifOutside(from, count, buffer.length);
    Client.run(buffer, null);
    return Any.between(-1, count);
  }
  //# end

  public static void mark(Object self, int limit) {
    if (limit < 0 && Model.anyBoolean()) throw Client.argument();
    Client.run(null, null);
  }

  public static long skip(Object self, long count) {
    if (count < 0 && Model.anyBoolean()) throw Client.argument();
    Client.run(null, null);
    return Model.anyLong();
  }

  public static String readLine(Object self) {
    Client.run(null, null);
    return Any.stringOrNull();
  }
}
