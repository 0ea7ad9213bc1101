package model.java.text;

import java.util.Locale;
import model.java.time.Arithmetic;
import model.java.util.Conventions;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class DateFormatSymbols implements Cloneable {
  /** Only unknown code changes it, as it may change the names. */
  private boolean isChanged;

  public DateFormatSymbols() { this(Locale.ROOT); }

  public DateFormatSymbols(Locale locale) {
    Fail.ifSubclass(this, DateFormatSymbols.class);
    Conventions.of(locale);
  }

  public static final DateFormatSymbols getInstance() { return new DateFormatSymbols(); }
  public static final DateFormatSymbols getInstance(Locale locale) { return new DateFormatSymbols(locale); }
  public static Locale[] getAvailableLocales() { return Conventions.allLocales(); }

  static void requireUnchanged(DateFormatSymbols symbols) {
    if (symbols.isChanged) Model.open("names of dates that the program has set are not modelled");
  }

  private String[] names(int count) {
    requireUnchanged(this);
    String[] names = new String[count];
    Model.fill(names, 0, count, "");
    for (int i = 0; i < count; i++) names[i] = Arithmetic.anyText(0);
    return names;
  }

  //# for $Names $count: Months 13, ShortMonths 13, Weekdays 8, ShortWeekdays 8, Eras 2
  public String[] get$Names() { return names($count); }
  //# end
  public String[] getAmPmStrings() { return names(Arithmetic.any(2, 12)); }
  public Object clone() { return Model.shallowCopy(this); }
}
