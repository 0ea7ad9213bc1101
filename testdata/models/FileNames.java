import java.io.File;
import java.nio.file.*;

class FileNames extends Scenario {
  private Path path;
  private File file;

  private static String text() {
    String[] parts = {"/", "/", "a", "b.txt", "c d", ".", "..", "a", "\0"};
    String text = "";
    for (int i = pick(5); i > 0; i--) text += parts[pick(pick(4) == 0 ? parts.length : parts.length - 1)];
    return text;
  }

  void start() {
    path = Paths.get(text());
    file = new File(text());
  }

  int length() { return 4; }

  void step() {
    if (now("get")) path = Paths.get(text(), text());
    if (now("resolve")) path = path.resolve(text());
    if (now("resolveSibling")) path = path.resolveSibling(text());
    if (now("parent")) if (path.getParent() != null) path = path.getParent();
    if (now("root")) see(path.getRoot() == null);
    if (now("fileName")) see(path.getFileName().toString());
    if (now("name")) path = path.getName(index());
    if (now("subpath")) path = path.subpath(index(), index());
    if (now("normalize")) path = path.normalize();
    if (now("relativize")) path = path.relativize(Paths.get(text()));
    if (now("toPath")) path = file.toPath();
    if (now("child")) file = new File(file, text());
    if (now("nameOfFile")) see(file.getName());
    if (now("parentOfFile")) see(file.getParentFile() == null);
  }

  void show() { see(path.getNameCount()); }
}
