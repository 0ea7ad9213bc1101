import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;

class Main {
  static long bytes;

  public static void main(String[] args) throws IOException {
    Path root = Path.of("no such folder");
    Files.walkFileTree(root, new SimpleFileVisitor<Path>() {
      @Override public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        bytes += attributes.size();
        System.out.println(root.relativize(file));
        return FileVisitResult.CONTINUE;
      }

      @Override public FileVisitResult visitFileFailed(Path file, IOException failure) {
        //~ exception_free [] return null;
        return FileVisitResult.CONTINUE;
      }
    });
  }
}
