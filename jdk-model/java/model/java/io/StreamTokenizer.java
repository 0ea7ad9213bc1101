package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Any tokens may come, whatever the syntax. */
public class StreamTokenizer {
  public static final int TT_EOF = -1, TT_NUMBER = -2, TT_WORD = -3, TT_EOL = '\n';

  private static final int NOTHING = -4;

  public int ttype = NOTHING;
  public String sval;
  public double nval;

  private final Reader source;
  private boolean isPushedBack;

  public StreamTokenizer(Reader source) {
    Fail.ifSubclass(this, StreamTokenizer.class);
    Streams.requirePlain(source);
    this.source = source;
  }

  public int nextToken() throws java.io.IOException {
    if (isPushedBack) {
      isPushedBack = false;
      return ttype;
    }
    sval = null;
    // A quote is noted before its text is read.
    ttype = Any.between(NOTHING, Character.MAX_VALUE);
    source.readAhead();
    // The buffer for a word doubles without a check.
    if (Streams.mostCharacters(source) > 1 << 30 && Model.anyBoolean()) throw Fail.negativeSize();
    ttype = Any.between(TT_WORD, Character.MAX_VALUE);
    if (ttype == TT_NUMBER) nval = Model.anyDouble();
    else if (ttype == TT_WORD) sval = Any.nonEmptyString();
    else if (ttype >= 0) sval = Any.stringOrNull();
    return ttype;
  }

  public void pushBack() {
    if (ttype != NOTHING) isPushedBack = true;
  }

  public int lineno() { return Model.anyInt(); }
  public void resetSyntax() {}
  public void parseNumbers() {}

  //# for $name: wordChars, whitespaceChars, ordinaryChars
  public void $name(int low, int high) {}
  //# end

  //# for $name: ordinaryChar, commentChar, quoteChar
  public void $name(int character) {}
  //# end

  //# for $name: eolIsSignificant, slashStarComments, slashSlashComments, lowerCaseMode
  public void $name(boolean isOn) {}
  //# end
}
