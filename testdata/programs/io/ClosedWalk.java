// A walk ends with its stream, and a failure on the way has a message.
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;

class Main {
  public static void main(String[] args) throws IOException {
    try (Stream<Path> all = Files.walk(Path.of("."), 0)) {
      Iterator<Path> entries = all.iterator();
      //~ exception_free [] all.close(); entries.hasNext();
      entries.hasNext();
    } catch (UncheckedIOException e) {
      return;
    }
    try (Stream<String> lines = Files.lines(Path.of("."))) {
      lines.count();
    } catch (UncheckedIOException e) {
      //~ assertion_free [] assert e.getMessage() == null;
      assert e.getCause() != null;
    }
  }
}
