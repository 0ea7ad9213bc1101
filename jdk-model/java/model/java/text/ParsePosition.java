package model.java.text;

import model.java.time.Arithmetic;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ParsePosition {
  int index;
  private int errorIndex = -1;

  public ParsePosition(int index) { this.index = index; }

  public int getIndex() { return index; }
  public void setIndex(int index) { this.index = index; }
  public int getErrorIndex() { return errorIndex; }
  public void setErrorIndex(int index) { errorIndex = index; }
  public int hashCode() { return errorIndex << 16 | index; }
  public String toString() { return Arithmetic.anyText(20); }

  public boolean equals(Object other) {
    return other instanceof ParsePosition it && index == it.index && errorIndex == it.errorIndex;
  }

  /** What a format is to read. */
  String rest(String text) {
    Fail.ifSubclass(this, ParsePosition.class);
    if (index < 0 || index > text.length()) Model.open("parsing from outside the text is not modelled");
    return text.substring(index);
  }

  /** Moves on by at least so much if there is a value, and else notes an error. */
  <T> T after(String rest, int fewest, T value) {
    if (value == null) errorIndex = Model.anyInt();
    else index += Arithmetic.within(Model.anyInt(), fewest, rest.length());
    return value;
  }
}
