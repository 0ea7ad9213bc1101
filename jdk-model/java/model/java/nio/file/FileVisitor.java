package model.java.nio.file;

import model.java.nio.file.attribute.BasicFileAttributes;

public interface FileVisitor {
  FileVisitResult preVisitDirectory(Object folder, BasicFileAttributes attributes) throws java.io.IOException;
  FileVisitResult visitFile(Object file, BasicFileAttributes attributes) throws java.io.IOException;
  FileVisitResult visitFileFailed(Object file, java.io.IOException failure) throws java.io.IOException;
  FileVisitResult postVisitDirectory(Object folder, java.io.IOException failure) throws java.io.IOException;
}
