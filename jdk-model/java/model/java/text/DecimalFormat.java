package model.java.text;

import java.math.RoundingMode;
import java.util.Currency;
import model.java.time.Arithmetic;
import model.java.util.Conventions;
import model.java.util.Defaults;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.NumberText;
import model.jprecheck.TimeText;
import model.jprecheck.Values;

/** It prints and reads exactly with a simple pattern and known symbols, and else gives any text or number. */
public class DecimalFormat extends NumberFormat {
  /** Null if it is not known, or a setting has been changed that is not followed. */
  private String pattern;
  private int style;
  private int fewestIntegers;
  private int fewestFractions;
  private int mostFractions;
  private int groupSize;
  boolean usesGroups;
  private boolean parsesBigDecimals;
  /** Null stands for {@code HALF_EVEN}. */
  private RoundingMode rounding;

  DecimalFormat(String valid, int style) {
    this.style = style;
    adopt(valid);
  }

  public DecimalFormat() { this(null, Conventions.of(Defaults.locale())); }
  public DecimalFormat(String pattern) { this(checked(pattern), Conventions.of(Defaults.locale())); }
  public DecimalFormat(String pattern, DecimalFormatSymbols symbols) { this(symbols.style(), pattern); }
  private DecimalFormat(int style, String pattern) { this(checked(pattern), style); }

  private static String checked(String pattern) {
    Fail.ifNull(pattern);
    long setting = NumberText.setting(pattern, NumberText.GROUP_SIZE);
    if (setting == TimeText.INVALID || setting == TimeText.UNKNOWN && Model.anyBoolean()) throw Fail.argument();
    return setting < 0 ? null : pattern;
  }

  private void adopt(String valid) {
    pattern = valid;
    fewestIntegers = setting(NumberText.FEWEST_INTEGER_DIGITS);
    fewestFractions = setting(NumberText.FEWEST_FRACTION_DIGITS);
    mostFractions = setting(NumberText.MOST_FRACTION_DIGITS);
    groupSize = setting(NumberText.GROUP_SIZE);
    usesGroups = valid == null ? Model.anyBoolean() : groupSize > 0;
  }

  private int setting(int which) {
    long value = NumberText.setting(pattern, which);
    return value < 0 ? Arithmetic.any(0, Integer.MAX_VALUE) : (int) value;
  }

  public void applyPattern(String other) {
    // A pattern that is refused may have changed some settings.
    adopt(null);
    adopt(checked(other));
  }

  String text(Object value) {
    Numerals.check(value);
    if (rounding != null && rounding == RoundingMode.UNNECESSARY && Model.anyBoolean()) throw Fail.arithmetic();
    String text = null;
    if (Values.isValue(value) && pattern != null && (rounding == null || rounding == RoundingMode.HALF_EVEN)) {
      double number = ((Number) value).doubleValue();
      int group = usesGroups ? groupSize : 0;
      text = NumberText.print(pattern, style, fewestIntegers, fewestFractions, mostFractions, group, number);
    }
    return text != null ? text : Arithmetic.anyText(mayBeEmpty() ? 0 : 1);
  }

  /** Its symbols may include an empty text for infinity. */
  private boolean mayBeEmpty() { return style == Conventions.UNKNOWN; }

  //# for $type: double, long, Object
  public StringBuffer format($type value, StringBuffer target, FieldPosition at) { return append(value, target, at); }
  //# end

  Number read(String text) {
    Fail.ifNull(text);
    String digits = parsesIntegers || parsesBigDecimals ? null : NumberText.read(pattern, style, usesGroups, text);
    if (digits != null) {
      if (digits.isEmpty()) return null;
      return digits.indexOf('.') < 0 ? (Number) Long.parseLong(digits) : (Number) Double.parseDouble(digits);
    }
    if (parsesBigDecimals) Model.open("parsing into a BigDecimal is not modelled");
    if (Model.anyBoolean()) return null;
    return Model.anyBoolean() ? (Number) Model.anyLong() : (Number) Model.anyDouble();
  }

  public Number parse(String text, ParsePosition position) {
    Fail.ifNull(text);
    String rest = position.rest(text);
    return position.after(rest, 0, read(rest));
  }

  public int getMinimumIntegerDigits() { return fewestIntegers; }
  public int getMinimumFractionDigits() { return fewestFractions; }
  public int getMaximumFractionDigits() { return mostFractions; }
  public int getMaximumIntegerDigits() { return Arithmetic.any(0, Integer.MAX_VALUE); }
  public int getGroupingSize() { return pattern != null && groupSize > 0 ? groupSize : Arithmetic.any(-128, 127); }
  public int getMultiplier() { return Model.anyInt(); }
  public boolean isParseBigDecimal() { return parsesBigDecimals; }
  public void setParseBigDecimal(boolean parses) { parsesBigDecimals = parses; }
  public boolean isDecimalSeparatorAlwaysShown() { return Model.anyBoolean(); }
  public void setDecimalSeparatorAlwaysShown(boolean isShown) { pattern = null; }
  public RoundingMode getRoundingMode() { return rounding != null ? rounding : RoundingMode.HALF_EVEN; }
  public void setMinimumIntegerDigits(int count) { fewestIntegers = Math.max(count, 0); }

  public void setMaximumIntegerDigits(int count) {
    fewestIntegers = Math.min(fewestIntegers, Math.max(count, 0));
    pattern = null;
  }

  public void setMinimumFractionDigits(int count) {
    fewestFractions = Math.max(count, 0);
    mostFractions = Math.max(mostFractions, fewestFractions);
  }

  public void setMaximumFractionDigits(int count) {
    mostFractions = Math.max(count, 0);
    fewestFractions = Math.min(mostFractions, fewestFractions);
  }

  public void setGroupingUsed(boolean isUsed) {
    usesGroups = isUsed;
    if (isUsed && groupSize == 0) pattern = null;
  }

  public void setGroupingSize(int size) {
    if (size < 0 || size > 127) Model.open("JDKs differ on a group size that does not fit a byte");
    groupSize = size;
    if (size == 0) pattern = null;
  }

  public void setMultiplier(int factor) {
    if (factor == 0) Model.open("a multiplier of zero is not modelled");
    pattern = null;
  }

  public void setRoundingMode(RoundingMode mode) {
    Fail.ifNull(mode);
    rounding = mode;
  }

  //# for $Affix: PositivePrefix, PositiveSuffix, NegativePrefix, NegativeSuffix
  public String get$Affix() { return Any.string(); }

  public void set$Affix(String affix) {
    if (affix == null) Model.open("a format without a prefix or suffix is not modelled");
    pattern = null;
  }

  //# end
  public void setCurrency(Currency currency) { Fail.ifNull(currency); }
  public Currency getCurrency() { return DecimalFormatSymbols.anyCurrency(); }
  public DecimalFormatSymbols getDecimalFormatSymbols() { return new DecimalFormatSymbols(style); }

  public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
    // The JDK ignores null.
    if (symbols != null) style = symbols.style();
  }

  public String toPattern() { return Arithmetic.anyText(0); }
  public String toLocalizedPattern() { return Arithmetic.anyText(0); }
  public String toString() { return Arithmetic.anyText(20); }
  public Object clone() { return super.clone(); }
  public int hashCode() { return super.hashCode(); }
  public boolean equals(Object other) { return super.equals(other); }
}
