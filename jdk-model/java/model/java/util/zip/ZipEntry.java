package model.java.util.zip;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ZipEntry {
  private final String name;

  /** The archive that it was found in, or null. */
  ZipFile archive;

  public ZipEntry(String name) {
    Fail.ifSubclass(this, ZipEntry.class);
    if (name.length() > 0xFFFF / 4 && (name.length() > 0xFFFF || Model.anyBoolean())) throw Fail.argument();
    this.name = name;
  }

  private ZipEntry(ZipFile archive, String name) {
    this.name = name;
    this.archive = archive;
  }

  /** A name or a comment that is not in the charset of the archive is an illegal argument. */
  static ZipEntry read(ZipFile archive) {
    if (Model.anyBoolean()) throw Fail.argument();
    return new ZipEntry(archive, Any.text());
  }

  public String getName() { return name; }
  public String toString() { return name; }
  public int hashCode() { return name.hashCode(); }
  public boolean isDirectory() { return name.endsWith("/"); }
  public int getMethod() { return Model.anyInt(); }

  //# for $name: getSize, getCompressedSize, getCrc
  public long $name() { return Model.anyLong(); }
  //# end
}
