package model.java.nio.file;

import java.util.Iterator;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The entries of a folder. */
final class Listing implements DirectoryStream {
  private final LocalPath folder;
  private final Filter filter;
  private boolean isUsed;
  private boolean isClosed;

  Listing(LocalPath folder, Filter filter) {
    this.folder = folder;
    this.filter = filter;
  }

  public void close() throws java.io.IOException {
    isClosed = true;
    Fail.maybeIo();
  }

  public Iterator<Path> iterator() {
    if (isUsed || isClosed) throw Fail.state();
    isUsed = true;
    return new Iterator<Path>() {
      private Path next;

      public boolean hasNext() {
        if (next == null) next = read();
        return next != null;
      }

      public Path next() {
        if (!hasNext()) throw Fail.noElement();
        Path entry = next;
        next = null;
        return entry;
      }
    };
  }

  private Path read() {
    try {
      while (true) {
        Fail.maybeIo();
        if (Model.anyBoolean()) return null;
        Path entry = folder.found(false);
        if (filter == null || filter.accept(entry)) return entry;
      }
    } catch (java.io.IOException failure) {
      throw new DirectoryIteratorException(failure);
    }
  }
}
