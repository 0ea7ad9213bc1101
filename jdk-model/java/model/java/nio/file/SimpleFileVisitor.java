package model.java.nio.file;

import model.java.nio.file.attribute.BasicFileAttributes;
import model.jprecheck.Fail;

public class SimpleFileVisitor implements FileVisitor {
  protected SimpleFileVisitor() {}

  //# for $name: preVisitDirectory, visitFile
  public FileVisitResult $name(Object path, BasicFileAttributes attributes) {
    if (path == null || attributes == null) throw Fail.nullPointer();
    return FileVisitResult.CONTINUE;
  }
  //# end

  public FileVisitResult visitFileFailed(Object file, java.io.IOException failure) throws java.io.IOException {
    Fail.ifNull(file);
    throw failure;
  }

  public FileVisitResult postVisitDirectory(Object folder, java.io.IOException failure) throws java.io.IOException {
    Fail.ifNull(folder);
    if (failure != null) throw failure;
    return FileVisitResult.CONTINUE;
  }
}
