package model.java.text;

import java.util.Locale;
import model.java.time.Arithmetic;
import model.java.util.Conventions;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Messages;
import model.jprecheck.Model;

public class MessageFormat extends Format {
  private String pattern;
  private Locale locale;

  public MessageFormat(String pattern) { this(pattern, Conventions.anyLocale()); }

  public MessageFormat(String pattern, Locale locale) {
    // Later JDKs may not call an override of applyPattern.
    if (!Model.hasClients() || !Model.jdkAtMost(17)) Fail.ifSubclass(this, MessageFormat.class);
    useLocale(locale);
    applyPattern(pattern);
  }

  public static String format(String pattern, Object[] values) {
    Conventions.of(Conventions.anyLocale());
    Fail.ifNull(pattern);
    Messages.check(pattern);
    return Messages.format(pattern, values);
  }

  public void applyPattern(String other) {
    Fail.ifNull(other);
    // A pattern that is refused leaves a part of itself behind.
    pattern = null;
    Messages.check(other);
    pattern = other;
  }

  public void setLocale(Locale other) { useLocale(other); }

  private void useLocale(Locale other) {
    if (other == null) Model.open("a message format without a locale is not modelled");
    Conventions.of(other);
    locale = other;
  }

  boolean isJdks() { return true; }

  String text(Object values) {
    Fail.ifSubclass(this, MessageFormat.class);
    if (pattern == null) Model.open("a message format that has refused its pattern is not modelled");
    return Messages.format(pattern, (Object[]) values);
  }

  //# for $type: Object, Object[]
  public final StringBuffer format($type values, StringBuffer target, FieldPosition position) {
    return append(values, target, position != null ? position : new FieldPosition(0));
  }

  //# end
  public Object parseObject(String text, ParsePosition position) {
    Model.open("parsing a message is not modelled");
    return null;
  }

  public String toString() {
    Fail.ifSubclass(this, MessageFormat.class);
    return Arithmetic.anyText(20);
  }

  public Locale getLocale() { return locale; }
  public String toPattern() { return Any.string(); }
  public Object clone() { return super.clone(); }
  public int hashCode() { return Model.anyInt(); }
  public boolean equals(Object other) { return other == this || other instanceof MessageFormat && Model.anyBoolean(); }
}
