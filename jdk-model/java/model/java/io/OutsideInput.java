package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** A stream from outside the program, whose class is private to the JDK. */
public final class OutsideInput extends InputStream {
  //# include ExternalInput

  public void close() throws java.io.IOException { Fail.maybeIo(); }
  public void readAhead() throws java.io.IOException { Fail.maybeIo(); }
  private void fetch() throws java.io.IOException { Fail.maybeIo(); }
  boolean readsPlainly() { return true; }
}
