// The name of a file is bytes, which need not be UTF-8.
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;

class Main {
  public static void main(String[] args) throws IOException {
    Path.of("conf", "app").resolve("a.txt").toFile().toPath();
    Path path;
    try {
      path = Path.of(URI.create("file:///no-such-folder/caf%E9"));
    } catch (IllegalArgumentException e) {
      return;
    }
    //~ exception_free [] path.toUri().toURL().openStream();
    path.toUri().toURL();
  }
}
