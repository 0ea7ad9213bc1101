package model.jprecheck.clients;

import java.io.File;
import model.java.nio.file.Names;
import model.jprecheck.Any;
import model.jprecheck.Model;

/** {@code File}. Any answer may come from the file system. */
public final class AnyFile {
  private AnyFile() {}

  //# for $name:
  //#   exists, isFile, isDirectory, isAbsolute, isHidden, canRead, canWrite, canExecute, delete, mkdir, mkdirs
  //#   createNewFile, setReadOnly
  public static boolean $name(Object self) { return Model.anyBoolean(); }
  //# end

  //# for $name: getName, getPath, getAbsolutePath, getCanonicalPath
  public static String $name(Object self) { return Any.string(); }
  //# end

  public static String getParent(Object self) { return Any.stringOrNull(); }
  public static long length(Object self) { return Model.anyLong() >>> 1; }
  public static long lastModified(Object self) { return Model.anyLong(); }
  public static File getParentFile(Object self) { return Model.anyBoolean() ? null : any(); }
  public static File getAbsoluteFile(Object self) { return any(); }
  public static File getCanonicalFile(Object self) { return any(); }

  public static java.nio.file.Path toPath(Object self) {
    if (Model.anyBoolean()) throw Names.invalid();
    Object path = Client.unknown();
    if (!(path instanceof java.nio.file.Path)) Model.halt();
    return (java.nio.file.Path) path;
  }

  public static boolean setLastModified(Object self, long time) {
    if (time < 0) throw Client.argument();
    return Model.anyBoolean();
  }

  //# for $name $Element $any: list String Any.string, listFiles File any
  public static $Element[] $name(Object self) {
    if (Model.anyBoolean()) return null;
    $Element[] all = new $Element[Any.natural()];
    for (int i = 0; i < all.length; i++) all[i] = $any();
    return all;
  }
  //# end

  private static File any() {
    Object file = Client.any();
    if (!(file instanceof File)) Model.halt();
    return (File) file;
  }
}
