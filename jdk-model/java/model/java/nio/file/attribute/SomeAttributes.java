package model.java.nio.file.attribute;

import model.jprecheck.Any;
import model.jprecheck.Model;

public final class SomeAttributes implements BasicFileAttributes {
  private final boolean isFile;
  private final boolean isFolder = Model.anyBoolean();
  private final long size = Model.anyLong() >>> 1;

  public SomeAttributes(boolean mayBeFile) { isFile = mayBeFile & Model.anyBoolean(); }

  public boolean isRegularFile() { return isFile; }
  public boolean isDirectory() { return isFolder; }
  public boolean isSymbolicLink() { return Model.anyBoolean(); }
  public boolean isOther() { return Model.anyBoolean(); }
  public long size() { return size; }
  public String toString() { return Any.string(); }

  //# for $name: lastModifiedTime, lastAccessTime, creationTime
  public FileTime $name() { return new FileTime(Model.anyLong(), false); }
  //# end
}
