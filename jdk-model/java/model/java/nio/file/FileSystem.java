package model.java.nio.file;

public abstract class FileSystem {
  protected FileSystem() {}

  public abstract Path getPath(String first, String[] more);
}
