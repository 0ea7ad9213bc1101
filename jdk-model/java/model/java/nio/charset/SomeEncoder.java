package model.java.nio.charset;

import model.jprecheck.Model;
import model.jprecheck.Text;

final class SomeEncoder extends CharsetEncoder {
  SomeEncoder(Charset charset) { super(charset); }

  public boolean canEncode(char character) {
    requireReset();
    return Model.anyBoolean();
  }

  public boolean canEncode(CharSequence text) {
    requireReset();
    Text.plain(text);
    return Model.anyBoolean();
  }

  private void requireReset() {
    if (!isReset()) Model.open("only some encoders answer questions while they are in use");
  }
}
