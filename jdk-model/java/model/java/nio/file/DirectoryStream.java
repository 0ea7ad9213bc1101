package model.java.nio.file;

public interface DirectoryStream {
  interface Filter {
    boolean accept(Object entry) throws java.io.IOException;
  }
}
