package model.java.nio.file.attribute;

public interface BasicFileAttributes {
  FileTime lastModifiedTime();
}
