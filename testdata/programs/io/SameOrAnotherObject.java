// The JDK decides which of its results are new objects, and of which class.
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.logging.Logger;

class Main {
  public static void main(String[] args) throws IOException {
    Path path = Path.of("a");
    URI page = URI.create("http://a/b#c");
    //~ assertion_free [] assert path.toFile().toPath() == path;
    //~ assertion_free [] assert path.resolve("") == path;
    //~ assertion_free [] assert page.resolve("#c") != page;
    //~ assertion_free [] assert Logger.getLogger("").getClass() == Logger.class;
    assert path.toFile().toPath().getNameCount() == 1;
    File file = File.createTempFile("empty", ".txt");
    file.deleteOnExit();
    try (FileInputStream in = new FileInputStream(file)) {
      //~ assertion_free [] assert in.getChannel() != in.getChannel();
      assert in.getChannel() != null;
    }
  }
}
