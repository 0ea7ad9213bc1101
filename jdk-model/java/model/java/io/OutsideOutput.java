package model.java.io;

import model.jprecheck.Fail;

/** A stream to outside the program, whose class is private to the JDK. */
public final class OutsideOutput extends OutputStream {
  //# include ExternalOutput
}
