package model.java.text;

import java.util.Date;
import java.util.Locale;
import model.java.time.Arithmetic;
import model.java.util.Conventions;
import model.java.util.Defaults;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.TimeText;

public class SimpleDateFormat extends DateFormat {
  SimpleDateFormat(Locale locale) { super(locale); }

  public SimpleDateFormat() { super(Defaults.locale()); }
  public SimpleDateFormat(String pattern) { this(pattern, Defaults.locale()); }

  public SimpleDateFormat(String pattern, Locale locale) {
    super(locale);
    applyPattern(pattern);
  }

  public SimpleDateFormat(String pattern, DateFormatSymbols symbols) {
    super(Conventions.anyLocale());
    DateFormatSymbols.requireUnchanged(symbols);
    applyPattern(pattern);
  }

  public void applyPattern(String other) {
    Fail.ifNull(other);
    long validity = TimeText.checkLegacy(other);
    if (validity == TimeText.INVALID || validity == TimeText.UNKNOWN && Model.anyBoolean()) throw Fail.argument();
    pattern = other;
  }

  public String toPattern() { return pattern != null ? pattern : Arithmetic.anyText(1); }
  public String toLocalizedPattern() { return Model.anyString(toPattern().length()); }
  public Date get2DigitYearStart() { return new Date(Model.anyLong()); }
  public void set2DigitYearStart(Date start) { start.getTime(); }
  public DateFormatSymbols getDateFormatSymbols() { return new DateFormatSymbols(Locale.ROOT); }
  public Object clone() { return super.clone(); }
  public int hashCode() { return super.hashCode(); }
  public boolean equals(Object other) { return super.equals(other); }
  public String toString() { return Arithmetic.anyText(20); }

  public StringBuffer format(Date date, StringBuffer target, FieldPosition position) {
    if (date == null) Model.open("formatting null into a buffer is not modelled");
    return append(date, target, position);
  }

  public Date parse(String text, ParsePosition position) {
    Fail.ifNull(text);
    String rest = position.rest(text);
    return position.after(rest, TimeText.shortest(pattern, true, style) > 0 ? 1 : 0, read(rest));
  }
}
