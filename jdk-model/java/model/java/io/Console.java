package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A failure of the terminal is an {@code IOError}. */
@SharedIdentity
public class Console {
  public Console() {}

  public PrintWriter writer() { return new PrintWriter(new OutsideOutput()); }
  public void flush() {}
  public Console printf(String format, Object[] values) { return format(format, values); }

  public Console format(String format, Object[] values) {
    writer().format(format, values);
    return this;
  }

  public String readLine() {
    if (Model.anyBoolean()) throw (Error) Fail.vague(new java.io.IOError(Streams.failure()));
    return Any.stringOrNull();
  }

  public String readLine(String format, Object[] values) { return format(format, values).readLine(); }
  public char[] readPassword(String format, Object[] values) { return format(format, values).readPassword(); }

  public char[] readPassword() {
    String line = readLine();
    return line == null ? null : line.toCharArray();
  }
}
