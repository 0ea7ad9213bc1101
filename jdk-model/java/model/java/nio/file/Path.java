package model.java.nio.file;

import model.java.io.File;
import model.java.net.URI;
import model.jprecheck.Fail;

public interface Path {
  static Path of(String first, String[] more) { return Paths.get(first, more); }
  static Path of(URI uri) { return Paths.get(uri); }

  FileSystem getFileSystem();
  Path getParent();
  Path getFileName();
  Path resolve(Path other);
  boolean startsWith(Path other);
  boolean endsWith(Path other);

  default Path resolve(String other) { return resolve(getFileSystem().getPath(other, new String[0])); }
  default Path resolveSibling(String other) { return resolveSibling(getFileSystem().getPath(other, new String[0])); }
  default boolean startsWith(String other) { return startsWith(getFileSystem().getPath(other, new String[0])); }
  default boolean endsWith(String other) { return endsWith(getFileSystem().getPath(other, new String[0])); }

  default Path resolveSibling(Path other) {
    Fail.ifNull(other);
    Path parent = getParent();
    return parent == null ? other : parent.resolve(other);
  }
}
