package model.java.util;

import model.java.time.Arithmetic;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Names;
import model.jprecheck.SharedIdentity;

/** Which codes a JDK knows changes with its updates, so only the main ones are sure to exist. */
@SharedIdentity
public final class Currency {
  private final String code;

  private Currency(String code) { this.code = code; }

  public static Currency getInstance(String code) {
    Fail.ifNull(code);
    int kind = Names.currency(code);
    if (kind == Names.MALFORMED || code.length() != 3 || kind != Names.PRESENT && Model.anyBoolean()) {
      throw Fail.argument();
    }
    return new Currency(code);
  }

  public static Currency getInstance(Locale locale) {
    String country = locale.getCountry();
    if (locale.style != Conventions.UNKNOWN) {
      if (country.isEmpty()) throw Fail.argument();
      //# for $country $code: US USD, GB GBP, CA CAD, DE EUR, FR EUR, IT EUR, ES EUR, JP JPY, CN CNY, IN INR, BR BRL
      if (country.equals("$country")) return new Currency("$code");
      //# end
    }
    if (Model.anyBoolean()) throw Fail.argument();
    return Model.anyBoolean() ? null : new Currency(Model.anyString(3));
  }

  public String getCurrencyCode() { return code; }
  public String toString() { return code; }
  public int getNumericCode() { return Arithmetic.any(0, 999); }
  public String getNumericCodeAsString() { return Model.anyString(3); }
  public boolean equals(Object other) { return other instanceof Currency it && code.equals(it.code); }

  public int getDefaultFractionDigits() {
    if (code.equals("USD") || code.equals("EUR") || code.equals("GBP") || code.equals("CHF")) return 2;
    return code.equals("JPY") ? 0 : Arithmetic.any(-1, 9);
  }

  //# for $Name: Symbol, DisplayName
  public String get$Name() { return Conventions.name(Locale.ROOT); }
  public String get$Name(Locale locale) { return Conventions.name(locale); }
  //# end
}
