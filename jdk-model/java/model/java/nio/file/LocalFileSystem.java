package model.java.nio.file;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

@SharedIdentity
final class LocalFileSystem extends FileSystem {
  public Path getPath(String first, String[] more) { return Paths.get(first, more); }
  public String getSeparator() { return java.io.File.separator; }
  public boolean isOpen() { return true; }
  public boolean isReadOnly() { return false; }
  public void close() { throw Fail.unsupported(); }
  public String toString() { return Any.string(); }
}
