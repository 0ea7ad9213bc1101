package model.jprecheck.clients;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import model.jprecheck.Any;
import model.jprecheck.Model;

/** A client's stream may be one of the JDK's around one of the library's, whose code it then runs. */
final class Wrappers {
  private Wrappers() {}

  //# for $Source $type: InputStream byte, Reader char
  static void read$Source(Object self) throws IOException {
    $Source source = ($Source) Client.wrapped(self, $Source.class);
    if (source == null) return;
    $type[] buffer = new $type[Any.natural()];
    int from = Any.between(0, buffer.length);
    if (Model.anyBoolean()) source.read(buffer, from, Any.between(0, buffer.length - from));
    else if (Model.anyBoolean()) source.read();
    else if (Model.anyBoolean()) probe(source);
    else if (Model.anyBoolean()) source.close();
  }
  //# end

  private static void probe(InputStream source) throws IOException { source.available(); }
  private static void probe(Reader source) throws IOException { source.ready(); }

  //# for $Sink $type: OutputStream byte, Writer char
  static void write$Sink(Object self) throws IOException {
    $Sink sink = ($Sink) Client.wrapped(self, $Sink.class);
    if (sink == null) return;
    $type[] buffer = new $type[Any.natural()];
    Any.fill(buffer, 0, buffer.length);
    int from = Any.between(0, buffer.length);
    if (Model.anyBoolean()) sink.write(buffer, from, Any.between(0, buffer.length - from));
    else if (Model.anyBoolean()) sink.write(Model.anyInt());
    else if (Model.anyBoolean()) sink.flush();
  }
  //# end

  static void read(Object self) throws IOException {
    if (Model.anyBoolean()) readInputStream(self);
    else readReader(self);
    Client.run(null, null);
  }

  static void write(Object self) throws IOException {
    if (Model.anyBoolean()) writeOutputStream(self);
    else writeWriter(self);
    Client.run(null, null);
  }

  //# for $Side $Bytes $Chars: Input InputStream Reader, Output OutputStream Writer
  static void close$Side(Object self) throws IOException {
    Object inner = Model.anyBoolean() ? Client.wrapped(self, $Bytes.class) : Client.wrapped(self, $Chars.class);
    if (inner != null) ((Closeable) inner).close();
    Client.run(null, null);
  }
  //# end
}
