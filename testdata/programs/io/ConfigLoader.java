// Settings come from a resource, and then from a file that may override them.
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;

class Main {
  static final Logger LOG = Logger.getLogger("config");

  static Properties load(Path file) {
    Properties defaults = new Properties();
    Properties settings = new Properties(defaults);
    try (InputStream in = Main.class.getResourceAsStream("/defaults.properties")) {
      //~ exception_free [] defaults.load(in);
      if (in != null) defaults.load(in);
      try (Reader reader = Files.newBufferedReader(file, StandardCharsets.UTF_8)) {
        settings.load(reader);
      }
    } catch (NoSuchFileException e) {
      LOG.info("no file " + e.getFile() + ": " + e.getMessage());
    } catch (IOException | IllegalArgumentException e) {
      LOG.log(Level.WARNING, "cannot read the settings", e);
    }
    return settings;
  }

  public static void main(String[] args) throws IOException {
    Properties settings = load(Path.of("conf", "app.properties"));
    //~ exception_free [] String name = settings.getProperty("name").trim();
    String name = settings.getProperty("name", "app").trim();
    int port;
    try {
      port = Integer.parseInt(settings.getProperty("port"));
    } catch (NumberFormatException e) {
      port = 8080;
    }
    //~ exception_free [] new Properties().load(new StringReader("home=C:\\users\\me"));
    new Properties().load(new StringReader("home=C:/users/me"));
    System.out.println(name + " listens on " + port);
  }
}
