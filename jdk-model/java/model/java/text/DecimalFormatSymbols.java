package model.java.text;

import java.util.Currency;
import java.util.Locale;
import model.java.util.Conventions;
import model.java.util.Defaults;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class DecimalFormatSymbols implements Cloneable {
  /** One of {@link Conventions}. Any change makes it unknown. */
  private int style;

  DecimalFormatSymbols(int style) {
    Fail.ifSubclass(this, DecimalFormatSymbols.class);
    this.style = style;
  }

  public DecimalFormatSymbols() { this(Defaults.locale()); }
  public DecimalFormatSymbols(Locale locale) { this(Conventions.of(locale)); }

  public static final DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }
  public static final DecimalFormatSymbols getInstance(Locale locale) { return new DecimalFormatSymbols(locale); }
  public static Locale[] getAvailableLocales() { return Conventions.allLocales(); }

  int style() {
    Fail.ifSubclass(this, DecimalFormatSymbols.class);
    return style;
  }

  static Currency anyCurrency() {
    try {
      return Currency.getInstance(Model.anyString(3));
    } catch (IllegalArgumentException none) {
      return null;
    }
  }

  private char symbol(char german, char english) {
    return style < Conventions.GERMAN ? (char) Model.anyInt() : style == Conventions.GERMAN ? german : english;
  }

  public char getDecimalSeparator() { return symbol(',', '.'); }
  public char getMonetaryDecimalSeparator() { return symbol(',', '.'); }
  public char getGroupingSeparator() { return symbol('.', ','); }
  public char getMonetaryGroupingSeparator() { return symbol('.', ','); }
  //# for $Name $symbol: ZeroDigit '0', MinusSign '-', Percent '%', PerMill '\u2030', Digit '#', PatternSeparator ';'
  public char get$Name() { return symbol($symbol, $symbol); }
  //# end

  //# for $Name:
  //#   DecimalSeparator, MonetaryDecimalSeparator, GroupingSeparator, MonetaryGroupingSeparator, ZeroDigit, MinusSign
  //#   Percent, PerMill, Digit, PatternSeparator
  public void set$Name(char symbol) { style = Conventions.UNKNOWN; }
  //# end

  //# for $Name: Infinity, NaN, CurrencySymbol, InternationalCurrencySymbol, ExponentSeparator
  public String get$Name() { return Any.string(); }

  public void set$Name(String symbol) {
    if (symbol == null) Model.open("a symbol that is null is not modelled");
    style = Conventions.UNKNOWN;
  }

  //# end
  public Currency getCurrency() { return anyCurrency(); }
  public void setCurrency(Currency currency) { Fail.ifNull(currency); }
  public Object clone() { return Model.shallowCopy(this); }
  public int hashCode() { return Model.anyInt(); }
}
