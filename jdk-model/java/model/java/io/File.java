package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Any answer may come from the file system. */
public class File {
  public File(String path) {
    Fail.ifSubclass(this, File.class);
    Fail.ifNull(path);
  }

  public File(String parent, String child) { this(child); }
  public File(File parent, String child) { this(child); }

  //# for $name:
  //#   exists, isFile, isDirectory, isAbsolute, canRead, canWrite, delete, mkdir, mkdirs
  public boolean $name() { return Model.anyBoolean(); }
  //# end

  //# for $name: getName, getPath, getAbsolutePath, toString
  public String $name() { return Any.string(); }
  //# end

  public String getParent() { return Any.stringOrNull(); }
  public long length() { return Model.anyLong() >>> 1; }
  public long lastModified() { return Model.anyLong(); }

  public boolean createNewFile() throws java.io.IOException {
    Fail.maybeIo();
    return Model.anyBoolean();
  }

  public static void open(Object name) throws java.io.IOException {
    Fail.ifNull(name);
    if (Model.anyBoolean()) throw (java.io.IOException) Fail.vague(new FileNotFoundException());
  }
}
