package model.java.text;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Messages;
import model.jprecheck.Model;

public class ChoiceFormat extends NumberFormat {
  /** It may have no choice. */
  private boolean mayBeBroken;
  private boolean mayHoldNull;

  public ChoiceFormat(String pattern) { applyPattern(pattern); }
  public ChoiceFormat(double[] limits, String[] texts) { setChoices(limits, texts); }

  public void applyPattern(String pattern) {
    Fail.ifNull(pattern);
    if (Messages.isChoice(pattern)) {
      mayBeBroken = false;
    } else {
      mayBeBroken = true;
      if (Model.anyBoolean()) throw Model.anyBoolean() ? Fail.argument() : Fail.numberFormat();
    }
  }

  public void setChoices(double[] limits, String[] texts) {
    if (limits.length != texts.length) throw Fail.argument();
    // JDK 8 keeps the arrays, which the program may change, but it prints a null text as others do.
    mayBeBroken = limits.length == 0;
    mayHoldNull = true;
  }

  String text(Object value) {
    Numerals.check(value);
    if (mayBeBroken && Model.anyBoolean()) throw Fail.arrayIndex();
    return Any.string();
  }

  //# for $type: double, long
  public StringBuffer format($type value, StringBuffer target, FieldPosition at) { return append(value, target, at); }
  //# end

  public Number parse(String text, ParsePosition position) { return read(text); }
  public Object clone() { return super.clone(); }
  public boolean equals(Object other) { return super.equals(other); }

  public int hashCode() {
    if (mayHoldNull && Model.anyBoolean()) throw Fail.nullPointer();
    return super.hashCode();
  }
}
