//# for $Name: NotDirectoryException, DirectoryNotEmptyException, FileSystemLoopException
package model.java.nio.file;

public class $Name extends FileSystemException {
  public $Name(String file) { super(file); }
}
