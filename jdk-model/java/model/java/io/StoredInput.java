package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The content of a file, a resource or an entry of an archive. Its class is private to the JDK. */
public final class StoredInput extends InputStream {
  /** An entry may be longer than its archive says. */
  public boolean isOfArchive;

  //# include ExternalInput

  public boolean markSupported() { return Model.anyBoolean(); }
  public void reset() throws java.io.IOException { Fail.maybeIo(); }
  public void close() throws java.io.IOException { Fail.maybeIo(); }
  public void readAhead() throws java.io.IOException { Fail.maybeIo(); }
  private void fetch() throws java.io.IOException { Fail.maybeIo(); }
  boolean readsPlainly() { return true; }
  boolean countsTruly() { return !isOfArchive; }
}
