package model.jprecheck;

import java.util.Date;
import model.java.time.Arithmetic;

/** What {@code MessageFormat} does with a pattern. {@code specialize/messages.rs} follows a constant one. */
public final class Messages {
  private Messages() {}

  public static void check(String pattern) {
    if (pattern.indexOf('{') >= 0 && Model.anyBoolean()) throw refusal();
  }

  /** The pattern has passed {@link #check}. */
  public static String format(String pattern, Object[] values) {
    for (int i = 0; values != null && i < values.length; i++) {
      Object value = values[i];
      if (!Values.printsQuietly(value) && (value.getClass() != Date.class)) {
        Model.open("a message pattern that is not understood is given an object");
      }
    }
    if (pattern.indexOf('{') >= 0 && Model.anyBoolean()) {
      // A choice may have no cases, and newer JDKs have formats for java.time.
      if (Model.anyBoolean()) throw Model.anyBoolean() ? Fail.arrayIndex() : Fail.cast();
      throw refusal();
    }
    return Any.string();
  }

  /** Whether it is surely a valid pattern of {@code ChoiceFormat}. */
  public static boolean isChoice(String pattern) { return false; }

  /** The limit of a choice may be no number. */
  private static RuntimeException refusal() { return Model.anyBoolean() ? Fail.argument() : Fail.numberFormat(); }

  /** The text of an argument that the JDK does not format, or else null. */
  private static String unformatted(Object[] values, int index) {
    if (values == null || index >= values.length) return "{".concat(Integer.toString(index)).concat("}");
    return values[index] == null ? "null" : null;
  }

  static String plain(Object[] values, int index) {
    String text = unformatted(values, index);
    if (text != null) return text;
    Object value = values[index];
    if (value instanceof Number) return number(values, index);
    return value instanceof Date ? date(values, index) : Values.text(value);
  }

  static String number(Object[] values, int index) {
    String text = unformatted(values, index);
    if (text != null) return text;
    model.java.text.Numerals.check(values[index]);
    return Arithmetic.anyText(1);
  }

  static String choice(Object[] values, int index) {
    String text = unformatted(values, index);
    if (text != null) return text;
    model.java.text.Numerals.check(values[index]);
    return Arithmetic.anyText(0);
  }

  static String date(Object[] values, int index) {
    String text = unformatted(values, index);
    if (text != null) return text;
    model.java.text.Numerals.timeOf(values[index]);
    return Arithmetic.anyText(0);
  }
}
