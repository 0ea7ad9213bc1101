package model.java.io;

import model.jprecheck.Model;

/** Lines are counted exactly while only {@code readLine} reads. */
public class LineNumberReader extends BufferedReader {
  private int line;
  private boolean hasReadCharacters;

  public LineNumberReader(Reader source) { super(source); }
  public LineNumberReader(Reader source, int size) { super(source, size); }

  public int getLineNumber() { return line; }
  public void setLineNumber(int number) { line = number; }

  public String readLine() throws java.io.IOException {
    String text = super.readLine();
    if (text != null) line++;
    // Recent JDKs count the end of the input after characters that read() has given.
    else if (hasReadCharacters) line = Model.anyInt();
    return text;
  }

  public int read() throws java.io.IOException {
    loseCount();
    return super.read();
  }

  public int read(char[] target, int at, int count) throws java.io.IOException {
    loseCount();
    int done = super.read(target, at, count);
    // A line feed after a carriage return may be all that is read.
    return done > 0 && Model.anyBoolean() ? 0 : done;
  }

  public void readAhead() throws java.io.IOException {
    loseCount();
    super.readAhead();
  }

  private void loseCount() {
    if (isOverText()) Model.open("a LineNumberReader over a string is only modelled for whole lines");
    line = Model.anyInt();
    hasReadCharacters = true;
  }
}
