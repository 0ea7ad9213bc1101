package model.java.util;

import model.java.time.Arithmetic;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Names;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class Locale {
  public enum Category { DISPLAY, FORMAT }

  public static final char PRIVATE_USE_EXTENSION = 'x';
  public static final char UNICODE_LOCALE_EXTENSION = 'u';

  //# for $NAME $language $country $STYLE:
  //#   ROOT "" "" ROOT, ENGLISH "en" "" ENGLISH, US "en" "US" ENGLISH, UK "en" "GB" ROOT, CANADA "en" "CA" GREGORIAN
  //#   GERMAN "de" "" GERMAN, GERMANY "de" "DE" GERMAN, FRENCH "fr" "" GREGORIAN, FRANCE "fr" "FR" GREGORIAN
  //#   CANADA_FRENCH "fr" "CA" GREGORIAN, ITALIAN "it" "" GREGORIAN, ITALY "it" "IT" GREGORIAN
  //#   JAPANESE "ja" "" GREGORIAN, JAPAN "ja" "JP" GREGORIAN, KOREAN "ko" "" GREGORIAN, KOREA "ko" "KR" GREGORIAN
  //#   CHINESE "zh" "" GREGORIAN, CHINA "zh" "CN" GREGORIAN, TAIWAN "zh" "TW" GREGORIAN
  public static final Locale $NAME = new Locale($language, $country, "", Conventions.$STYLE);
  //# end
  public static final Locale PRC = CHINA;
  public static final Locale SIMPLIFIED_CHINESE = CHINA;
  public static final Locale TRADITIONAL_CHINESE = TAIWAN;

  private final String language;
  private final String country;
  private final String variant;
  /**
   * One of {@link Conventions}. Unless it is {@code UNKNOWN}, the locale has only a language and a country.
   * Two models of one locale may differ in it, so it is not final.
   */
  int style;

  private Locale(String language, String country, String variant, int style) {
    this.language = language;
    this.country = country;
    this.variant = variant;
    this.style = style;
  }

  public Locale(String language) { this(language, "", ""); }
  public Locale(String language, String country) { this(language, country, ""); }

  public Locale(String language, String country, String variant) {
    Fail.ifNull(language);
    Fail.ifNull(country);
    String knownLanguage = Names.normalized(language, false);
    String knownCountry = Names.normalized(country, true);
    this.language = knownLanguage != null ? knownLanguage : Model.anyString(language.length());
    this.country = knownCountry != null ? knownCountry : Model.anyString(country.length());
    this.variant = variant;
    boolean isKnown = variant.isEmpty() && knownLanguage != null && knownCountry != null;
    style = isKnown ? styleOf(knownLanguage, knownCountry) : Conventions.UNKNOWN;
  }

  private static int styleOf(String language, String country) {
    if (language.equals("en") && (country.isEmpty() || country.equals("US"))) return Conventions.ENGLISH;
    if (language.equals("de") && (country.isEmpty() || country.equals("DE"))) return Conventions.GERMAN;
    return language.equals("th") ? Conventions.UNKNOWN : Conventions.GREGORIAN;
  }

  static Locale any() { return new Locale(anyText(), anyText(), anyText(), Conventions.UNKNOWN); }
  private static String anyText() { return Arithmetic.anyText(0); }
  private boolean isSimple() { return style != Conventions.UNKNOWN; }

  public static Locale of(String language) { return new Locale(language); }
  public static Locale of(String language, String country) { return new Locale(language, country); }

  public static Locale of(String language, String country, String variant) {
    return new Locale(language, country, variant);
  }

  public static Locale forLanguageTag(String tag) {
    Fail.ifNull(tag);
    String language = Names.partOfTag(tag, false);
    return language == null ? any() : new Locale(language, Names.partOfTag(tag, true));
  }

  public static Locale getDefault() { return (Locale) (Object) Defaults.locale(); }
  public static void setDefault(Locale locale) { Fail.ifNull(locale); }
  public static Locale[] getAvailableLocales() { return (Locale[]) (Object) Conventions.allLocales(); }

  public static Locale getDefault(Category category) {
    if (category == null && Model.anyBoolean()) throw Fail.nullPointer();
    return getDefault();
  }

  public static void setDefault(Category category, Locale locale) {
    Fail.ifNull(category);
    Fail.ifNull(locale);
  }

  //# for $name $fewest: getISOCountries 240, getISOLanguages 180
  public static String[] $name() { return codes(Arithmetic.any($fewest, 400)); }
  //# end

  private static String[] codes(int count) {
    String[] codes = new String[count];
    for (int i = 0; i < count; i++) codes[i] = Model.anyString(2);
    return codes;
  }

  public String getLanguage() { return language; }
  public String getCountry() { return country; }
  public String getVariant() { return variant; }
  public String getScript() { return isSimple() ? "" : anyText(); }
  public boolean hasExtensions() { return !isSimple() && Model.anyBoolean(); }
  public Locale stripExtensions() { return new Locale(language, country, variant, style); }
  public Object clone() { return stripExtensions(); }
  public int hashCode() { return Model.anyInt(); }

  public boolean equals(Object other) {
    return other instanceof Locale it && language.equals(it.language) && country.equals(it.country)
        && variant.equals(it.variant) && (isSimple() && it.isSimple() || Model.anyBoolean());
  }

  public String toString() {
    return !isSimple() ? anyText() : country.isEmpty() ? language : language.concat("_").concat(country);
  }

  public String toLanguageTag() {
    if (!isSimple() || language.isEmpty()) return Arithmetic.anyText(1);
    return country.isEmpty() ? language : language.concat("-").concat(country);
  }

  //# for $Part: Language, Script, Country, Variant, Name
  public String getDisplay$Part() { return Conventions.name(this); }

  public String getDisplay$Part(Locale in) {
    // An empty part is not looked up.
    if (in == null && Model.anyBoolean()) return "";
    return Conventions.name(in);
  }

  //# end
  //# for $Part: Language, Country
  public String getISO3$Part() {
    if (style < Conventions.GERMAN && Model.anyBoolean()) Names.throwMissingResource();
    return Arithmetic.anyText(0, 3);
  }

  //# end
  public String getExtension(char key) {
    if (!(key >= '0' && key <= '9' || (key | 32) >= 'a' && (key | 32) <= 'z')) throw Fail.argument();
    return hasExtensions() ? anyText() : null;
  }
}
