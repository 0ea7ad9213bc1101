package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class BufferedInputStream extends InputStream {
  /** Standard input. */
  public BufferedInputStream() {}

  public int read() throws java.io.IOException {
    if (Model.anyBoolean()) throw Fail.io();
    return Any.between(-1, 255);
  }
}
