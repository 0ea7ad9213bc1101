package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

/** The default locale is unknown. */
@SharedIdentity
public final class Locale {
  //# for $NAME $language $country:
  //#   ROOT "" "", ENGLISH "en" "", US "en" "US", UK "en" "GB", CANADA "en" "CA"
  //#   GERMAN "de" "", GERMANY "de" "DE", FRENCH "fr" "", FRANCE "fr" "FR"
  public static final Locale $NAME = new Locale($language, $country, true);
  //# end

  private final String language;
  private final String country;

  private Locale(String language, String country, boolean isNormal) {
    Fail.ifNull(language);
    Fail.ifNull(country);
    this.language = isNormal ? language : Any.string();
    this.country = isNormal ? country : Any.string();
  }

  public Locale(String language) { this(language, "", false); }
  public Locale(String language, String country) { this(language, country, false); }

  public static Locale getDefault() { return new Locale(""); }
  public static Locale forLanguageTag(String tag) { return new Locale(tag); }

  public String getLanguage() { return language; }
  public String getCountry() { return country; }
}
