package model.jprecheck.clients;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import model.jprecheck.Any;
import model.jprecheck.Model;

/** {@code Closeable}, and what {@code InputStream} and {@code Reader} have in common. */
public final class AnyInput {
  private AnyInput() {}

  public static void close(Object self) throws IOException { Wrappers.closeInput(self); }
  public static void reset(Object self) { Client.run(null, null); }
  public static boolean markSupported(Object self) { return Model.anyBoolean(); }

  public static boolean ready(Object self) throws IOException {
    if (Client.wrapped(self, InputStream.class) instanceof InputStream source) source.available();
    if (Client.wrapped(self, Reader.class) instanceof Reader source) source.ready();
    return Model.anyBoolean();
  }

  public static int available(Object self) { return Any.natural(); }

  public static int read(Object self) throws IOException {
    Wrappers.read(self);
    return Any.between(-1, self instanceof InputStream ? 0xFF : 0xFFFF);
  }

  //# for $type: byte, char
  public static int read(Object self, $type[] buffer) throws IOException {
    Client.ifNull(buffer);
    return read(self, buffer, 0, buffer.length);
  }

  public static int read(Object self, $type[] buffer, int from, int count) throws IOException {
    // The JDKs differ in which of the two they test first.
    if (buffer == null && (from < 0 || count < 0) && Model.anyBoolean()) throw Client.index();
    Client.ifNull(buffer);
    Client.ifOutside(from, count, buffer.length);
    Wrappers.read(self);
    Client.run(buffer, null);
    return Any.between(-1, count);
  }
  //# end

  public static void mark(Object self, int limit) {
    if (limit < 0 && Model.anyBoolean()) throw Client.argument();
    Client.run(null, null);
  }

  public static long skip(Object self, long count) throws IOException {
    if (count < 0 && Model.anyBoolean()) throw Client.argument();
    Wrappers.read(self);
    return Model.anyLong();
  }

  public static String readLine(Object self) throws IOException {
    Wrappers.read(self);
    return Any.stringOrNull();
  }
}
