package model.java.util.zip;

import java.util.Enumeration;
import model.java.io.File;
import model.java.io.InputStream;
import model.java.io.StoredInput;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ZipFile {
  private final String name = Any.text();
  private boolean isClosed;

  public ZipFile(String name) throws java.io.IOException { this(new File(name)); }

  public ZipFile(File file) throws java.io.IOException {
    Fail.ifSubclass(this, ZipFile.class);
    Fail.ifNull(file);
    if (Model.jdkAtLeast(9) && Model.anyBoolean()) file.toPath();
    // These JDKs size their tables by numbers in the archive, without a check.
    if (Model.jdkAtLeast(9) && Model.jdkAtMost(24) && Model.anyBoolean()) {
      throw Model.anyBoolean() ? Fail.negativeSize() : Fail.arrayIndex();
    }
    Fail.maybeIo();
  }

  public String getName() { return name; }

  public void close() throws java.io.IOException {
    isClosed = true;
    Fail.maybeIo();
  }

  public int size() {
    requireOpen();
    return Any.size();
  }

  public ZipEntry getEntry(String name) {
    Fail.ifNull(name);
    requireOpen();
    return Model.anyBoolean() ? null : ZipEntry.read(this);
  }

  public InputStream getInputStream(ZipEntry entry) throws java.io.IOException {
    Fail.ifNull(entry);
    requireOpen();
    if (entry.archive != this && getEntry(entry.getName()) == null) return null;
    Fail.maybeIo();
    StoredInput content = new StoredInput();
    content.isOfArchive = true;
    return content;
  }

  public Enumeration<ZipEntry> entries() {
    requireOpen();
    return new Enumeration<ZipEntry>() {
      private int left = Any.size();

      public boolean hasMoreElements() {
        if (isClosed && Model.anyBoolean()) requireOpen();
        return left > 0;
      }

      public ZipEntry nextElement() {
        if (!hasMoreElements()) throw Fail.noElement();
        requireOpen();
        left--;
        return ZipEntry.read(ZipFile.this);
      }
    };
  }

  private void requireOpen() {
    if (isClosed) throw Fail.state();
  }
}
