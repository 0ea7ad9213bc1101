// Counts the lines of a log by their level, and writes a report.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.logging.Logger;

class Main {
  static final Logger LOG = Logger.getLogger(Main.class.getName());

  public static void main(String[] args) {
    Map<String, Integer> counts = new TreeMap<>();
    try (BufferedReader in = Files.newBufferedReader(Path.of("logs/app.log"))) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        int blank = line.indexOf(' ');
        if (blank < 0) LOG.log(Level.FINE, "skipping {0}", line);
        else counts.merge(line.substring(0, blank), 1, Integer::sum);
      }
    } catch (IOException e) {
      LOG.log(Level.FINE, "cannot read the log", e);
    }
    StringWriter report = new StringWriter();
    try (PrintWriter out = new PrintWriter(report)) {
      //~ exception_free [] out.printf("%d levels%n", "some");
      out.printf("%d levels%n", counts.size());
      counts.forEach((level, count) -> out.printf("%-8s %6d%n", level, count));
    }
    Path target = Path.of("no such folder", "report.txt");
    try {
      //~ exception_free [] Files.writeString(target, "", StandardOpenOption.READ);
      //~ exception_free [] Files.newInputStream(target, StandardOpenOption.APPEND);
      //~ exception_free [] Files.createFile(Path.of(""));
      Files.write(target, List.of(report.toString()), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      Files.writeString(target, "end", StandardOpenOption.APPEND);
    } catch (IOException e) {
      LOG.fine(e.getMessage());
    }
  }
}
