package model.java.net;

import model.jprecheck.Any;
import model.jprecheck.Fail;

public class URISyntaxException extends Exception {
  public URISyntaxException(String input, String reason) { this(input, reason, -1); }

  public URISyntaxException(String input, String reason, int index) {
    super(reason);
    if (input == null || reason == null) throw Fail.nullPointer();
    if (index < -1) throw Fail.argument();
  }

  public String getInput() { return Any.text(); }
  public String getReason() { return Any.text(); }
  public int getIndex() { return Any.between(-1, Integer.MAX_VALUE); }

  public String getMessage() {
    Fail.ifSubclass(this, URISyntaxException.class);
    return Any.nonEmptyString();
  }
}
