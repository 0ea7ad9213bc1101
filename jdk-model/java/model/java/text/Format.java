package model.java.text;

import model.java.time.Arithmetic;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public abstract class Format implements Cloneable {
  protected Format() {}

  /** Whether it is one of the modelled formats, which have {@link #text}. */
  boolean isJdks() { return false; }

  String text(Object value) { return null; }

  public final String format(Object value) {
    return isJdks() ? text(value) : format(value, new StringBuffer(), new FieldPosition(0)).toString();
  }

  public abstract StringBuffer format(Object value, StringBuffer target, FieldPosition position);
  public abstract Object parseObject(String text, ParsePosition position);

  public Object parseObject(String text) throws ParseException {
    ParsePosition position = new ParsePosition(0);
    Object value = parseObject(text, position);
    if (position.index == 0) throw failure();
    return value;
  }

  public Object clone() { return Model.shallowCopy(this); }

  static ParseException failure() { return (ParseException) Fail.vague(new ParseException(null, Model.anyInt())); }

  /** What a format has appended when it throws is not followed, nor which field it marks. */
  StringBuffer append(Object value, StringBuffer target, FieldPosition position) {
    if (target == null || position == null) Model.open("formatting without a buffer or a position is not modelled");
    Fail.ifSubclass(position, FieldPosition.class);
    position.begin = Arithmetic.any(0, Integer.MAX_VALUE);
    position.end = Arithmetic.any(0, Integer.MAX_VALUE);
    try {
      return target.append(text(value));
    } catch (RuntimeException halfDone) {
      target.append(Any.string());
      throw halfDone;
    }
  }
}
