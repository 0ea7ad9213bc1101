package model.java.text;

import java.util.Currency;
import java.util.Locale;
import model.java.util.Conventions;
import model.java.util.Defaults;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public abstract class NumberFormat extends Format {
  public static final int INTEGER_FIELD = 0;
  public static final int FRACTION_FIELD = 1;

  NumberFormat() {
    if (getClass() != ChoiceFormat.class) Fail.ifSubclass(this, DecimalFormat.class);
  }

  /** Where the locale's pattern may differ from this one, it is not known. */
  private static NumberFormat localized(String pattern, Locale locale, int leastStyle) {
    int style = Conventions.of(locale);
    return new DecimalFormat(style >= leastStyle ? pattern : null, style);
  }

  //# for $Kind: Number, Integer, Percent, Currency
  public static final NumberFormat get$KindInstance() { return get$KindInstance(Defaults.locale()); }
  //# end
  public static final NumberFormat getInstance() { return getNumberInstance(); }
  public static NumberFormat getInstance(Locale locale) { return getNumberInstance(locale); }
  public static NumberFormat getNumberInstance(Locale in) { return localized("#,##0.###", in, Conventions.GERMAN); }
  public static NumberFormat getPercentInstance(Locale in) { return localized("#,##0%", in, Conventions.ENGLISH); }
  public static NumberFormat getCurrencyInstance(Locale locale) { return localized(null, locale, Conventions.UNKNOWN); }
  public static Locale[] getAvailableLocales() { return Conventions.allLocales(); }

  public static NumberFormat getIntegerInstance(Locale locale) {
    NumberFormat format = localized("#,##0", locale, Conventions.GERMAN);
    format.setParseIntegerOnly(true);
    return format;
  }

  boolean isJdks() { return true; }

  public final String format(double value) { return text(value); }
  public final String format(long value) { return text(value); }
  public StringBuffer format(Object value, StringBuffer target, FieldPosition at) { return append(value, target, at); }
  public final Object parseObject(String text, ParsePosition position) { return parse(text, position); }

  public abstract Number parse(String text, ParsePosition position);

  /** Null if it fails. */
  Number read(String text) {
    Fail.inherited();
    return null;
  }

  public Number parse(String text) throws ParseException {
    Number number = read(text);
    if (number == null) throw failure();
    return number;
  }

  boolean parsesIntegers;

  public boolean isParseIntegerOnly() { return parsesIntegers; }
  public void setParseIntegerOnly(boolean only) { parsesIntegers = only; }
  public Object clone() { return Model.shallowCopy(this); }
  public int hashCode() { return Model.anyInt(); }
  public boolean equals(Object other) { return other == this || other instanceof NumberFormat && Model.anyBoolean(); }

  // Only a DecimalFormat is modelled with these, and it overrides the others.
  public boolean isGroupingUsed() { return this instanceof DecimalFormat it ? it.usesGroups : Model.anyBoolean(); }
}
