package model.java.nio.file;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class FileSystemException extends java.io.IOException {
  public FileSystemException(String file) { super((String) null); }
  public FileSystemException(String file, String other, String reason) { super(reason); }

  //# for $name: getFile, getOtherFile, getReason
  public String $name() { return Any.stringOrNull(); }
  //# end

  public String getMessage() {
    if (!Model.isLibraryClass(getClass())) Fail.inherited();
    return Any.stringOrNull();
  }
}
