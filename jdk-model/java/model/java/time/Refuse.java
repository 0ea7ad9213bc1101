package model.java.time;

import java.time.format.DateTimeParseException;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.time.zone.ZoneRulesException;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** The exceptions of {@code java.time}. */
public final class Refuse {
  private Refuse() {}

  public static RuntimeException value() { return vague(new DateTimeException(null)); }
  public static RuntimeException unsupported() { return vague(new UnsupportedTemporalTypeException(null)); }
  public static RuntimeException zone() { return vague(new ZoneRulesException(null)); }

  /** An object lacks what another is to be made of. */
  public static RuntimeException conversion() { return caused(value()); }

  public static RuntimeException text(String text) {
    return caused(vague(new DateTimeParseException(null, text, Arithmetic.any(0, Integer.MAX_VALUE))));
  }

  public static void ifOutside(long value, long low, long high) {
    if (value < low || value > high) throw value();
  }

  /** The text to parse. */
  public static String ifNoText(CharSequence text) {
    if (!Values.isText(text)) Model.open("a date or time is parsed from a CharSequence of the program");
    return text.toString();
  }

  static void foreign() { Model.open("a temporal object, field or unit of another class is not modelled"); }

  private static RuntimeException vague(RuntimeException thrown) { return (RuntimeException) Fail.vague(thrown); }

  private static RuntimeException caused(RuntimeException thrown) {
    ((DateTimeException) thrown).mayHaveCause = true;
    return thrown;
  }

  /** What the JDK may have caught on its way. */
  static Throwable anyCause() {
    if (Model.anyBoolean()) return Model.anyBoolean() ? conversion() : unsupported();
    if (Model.anyBoolean()) return Model.anyBoolean() ? zone() : text(Any.string());
    if (Model.anyBoolean()) return Model.anyBoolean() ? Fail.arithmetic() : Fail.numberFormat();
    if (Model.anyBoolean()) return Model.anyBoolean() ? Fail.index() : Fail.stringIndex();
    return Model.anyBoolean() ? Fail.argument() : null;
  }
}
