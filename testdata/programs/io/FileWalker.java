// A walk may fail at any entry, and only a root has no name.
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) throws IOException {
    Path given;
    try {
      given = Path.of(Verifier.nondetString());
      //~ exception_free ["a\u0000"] } catch (NumberFormatException e) {
    } catch (InvalidPathException e) {
      return;
    }
    Path root = given;
    //~ exception_free ["a"] System.out.println(root.getParent().toString());
    if (root.getParent() != null) System.out.println(root.getParent().toString());
    //~ exception_free ["/"] System.out.println(root.getFileName().toString());
    System.out.println(root.getFileName());
    if (!root.toString().equals("no such folder") || !Files.isDirectory(root)) return;
    try (Stream<Path> all = Files.walk(root)) {
      List<String> names =
          all.filter(Files::isRegularFile).map(file -> file.getFileName().toString()).collect(Collectors.toList());
      System.out.println(names.size());
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(root, "*.{log,txt}")) {
      for (Path entry : entries) System.out.println(entry.getFileName().toString() + Files.size(entry));
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
  }
}
