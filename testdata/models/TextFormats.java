import java.math.*;
import java.text.*;
import java.util.*;

class TextFormats extends TimeValues {
  private static String joined(int most, String... pieces) {
    StringBuilder text = new StringBuilder();
    for (int count = 1 + pick(most); count > 0; count--) text.append(among(pieces));
    return text.toString();
  }

  private static double number() {
    if (pick(5) == 0) {
      return among(0.0, -0.0, Double.NaN, 1 / 0.0, 1e20, 0.005, 0.05, 0.5, 1.005, 2.5, 0.0006, 999.9996);
    }
    return amount() / among(1.0, 8.0, 100.0, 1000.0, 7.0);
  }

  private static NumberFormat format() {
    NumberFormat format;
    if (pick(3) == 0) {
      Locale in = locale();
      format = among(NumberFormat.getInstance(in), NumberFormat.getIntegerInstance(in),
          NumberFormat.getPercentInstance(in), NumberFormat.getCurrencyInstance(in));
    } else {
      String pattern = flip()
          ? among("#,##0.00", "0.0", "#.##", "000", "#.00", "0.0%", "$#,###", "0.###E0", "#,#0.0# 'kg'", "0;(0)")
          : joined(5, "#", "#", "0", "0", "0", ".", ",", "%", "x", "'", ";", "E", "-", "\u00a4");
      format = new DecimalFormat(pattern, new DecimalFormatSymbols(locale()));
    }
    switch (pick(14)) {
      case 0: format.setMaximumFractionDigits(pick(6) - 1); break;
      case 1: format.setMinimumFractionDigits(pick(6) - 1); break;
      case 2: format.setMinimumIntegerDigits(pick(6) - 1); break;
      case 3: format.setMaximumIntegerDigits(pick(6) - 1); break;
      case 4: format.setGroupingUsed(flip()); break;
      case 5: format.setRoundingMode(RoundingMode.values()[pick(8)]); break;
      case 6: ((DecimalFormat) format).setGroupingSize(pick(4)); break;
      default:
    }
    return format;
  }

  private static Object argument() {
    return TextFormats.<Object>among("text", "{0}", 1, 2L, 0.5, new Date(0), null, new Item(1), BigDecimal.TEN, 'c');
  }

  private static String message() {
    return joined(4, "{0}", "{1}", "{2,number}", "{0,number,#.#}", "{1,date}", "{0,time,HH:mm}", "{0,date,T}",
        "a", "''",
        "'", "{", "}", "{x}", "{}", "{ 0}", "{0, Number ,integer}", "{0,money}", "{1,number,0.0.0}", "{10000}",
        "{0,choice,0#none|1#one|1<{1,number} of {2}}", "{0,choice,}", "{0,choice,1#a|0#b}", "{0,choice,x#a}", "{0,}");
  }

  private static Locale made() {
    String language = among("en", "DE", "", "iw", "th", "fil", null);
    String tag = among("en-US", "de", "und", "", "th-TH-u-nu-thai", "FR-ca", "en_US", "en-", "he");
    return flip() ? Locale.forLanguageTag(tag) : new Locale(language, among("", "us", "DE", "AQ", "419"));
  }

  int length() { return 1; }

  void step() throws ParseException {
    for (int i = 0; i < 3; i++) {
      if (now("double")) see(format().format(number()));
      if (now("message")) see(MessageFormat.format(message(), argument(), argument(), argument()));
    }
    if (now("long")) see(format().format(amount()));
    if (now("object")) see(format().format(argument()));
    if (now("settings")) { NumberFormat it = format(); see(it.getMinimumIntegerDigits()); see(it.isGroupingUsed()); }
    if (now("parse")) {
      Number number = format().parse(joined(3, "1", "20", "0", ".", ",", "5", "x", "-", "E", "", "NaN"));
      see(number instanceof Long);
      see(number.doubleValue() > 1.25);
    }
    if (now("messageObject")) see(new MessageFormat(message(), locale()).format(flip() ? argument() : new Object[1]));
    if (now("choice")) see(new ChoiceFormat(joined(4, "0#a", "|", "1#b", "|1<c", "x", "#", "")).format(number()));
    if (now("locale")) {
      Locale it = made();
      see(it.toString());
      see(it.toLanguageTag());
      see(it.hashCode());
      see(it.equals(Locale.US));
    }
    if (now("display")) { see(made().getDisplayName(locale())); see(made().getISO3Country()); }
    if (now("currency")) {
      see(Currency.getInstance(among("USD", "JPY", "usd", "ABC", "", "EURO", "XXX")).getDefaultFractionDigits());
    }
    if (now("currencyOf")) look(Currency.getInstance(flip() ? made() : locale()));
    if (now("symbols")) see(DecimalFormatSymbols.getInstance(locale()).getGroupingSeparator());
    if (now("names")) see(new DateFormatSymbols(locale()).getMonths().length);
    if (now("normalize")) {
      see(Normalizer.normalize(among("", "abc", "\u00e9", null), Normalizer.Form.values()[pick(4)]));
    }
    if (now("collate")) see(Collator.getInstance(locale()).compare(among("a", "B", ""), among("b", "\u00e4", "a")));
  }
}
