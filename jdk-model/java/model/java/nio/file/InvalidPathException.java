package model.java.nio.file;

import model.jprecheck.Any;
import model.jprecheck.Fail;

public class InvalidPathException extends IllegalArgumentException {
  public InvalidPathException(String input, String reason) { this(input, reason, -1); }

  public InvalidPathException(String input, String reason, int index) {
    if (input == null || reason == null) throw Fail.nullPointer();
    if (index < -1) throw Fail.argument();
  }

  //# for $name: getInput, getReason, getMessage
  public String $name() { return Any.string(); }
  //# end

  public int getIndex() { return Any.between(-1, Integer.MAX_VALUE); }
}
