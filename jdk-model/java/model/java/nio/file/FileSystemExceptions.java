//# for $Name: NoSuchFileException, AccessDeniedException, FileAlreadyExistsException, NotLinkException
package model.java.nio.file;

public class $Name extends FileSystemException {
  public $Name(String file) { super(file); }
  public $Name(String file, String other, String reason) { super(file, other, reason); }
}
