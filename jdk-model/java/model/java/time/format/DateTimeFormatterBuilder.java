package model.java.time.format;

import java.time.temporal.TemporalField;
import java.util.Locale;
import model.java.time.Fields;
import model.java.util.Defaults;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.TimeText;

/** It follows which fields its parts need. Only a formatter of one pattern prints and parses exactly. */
public final class DateTimeFormatterBuilder {
  /** Null once it is not known. */
  private String pattern = "";
  private long needs;
  /** How many optional sections are open, or -1 if a pattern may have opened some. */
  private int depth;

  public DateTimeFormatterBuilder() {}

  private DateTimeFormatterBuilder needing(long more) {
    pattern = null;
    if (needs == TimeText.UNKNOWN || more == TimeText.UNKNOWN || depth < 0 && more != 0) needs = TimeText.UNKNOWN;
    else needs |= depth == 0 ? more : more & ~Fields.ALL;
    return this;
  }

  public DateTimeFormatterBuilder appendPattern(String more) {
    boolean isFirst = pattern != null && pattern.isEmpty();
    boolean hasSections = more.indexOf('[') >= 0 || more.indexOf(']') >= 0;
    int before = depth;
    long former = needs;
    // A pattern that is refused leaves a part of itself behind.
    depth = -1;
    needing(TimeText.UNKNOWN);
    long wanted = hasSections && before != 0
        ? DateTimeFormatter.needsOf(Any.string()) : DateTimeFormatter.needsOf(more);
    depth = before;
    needs = former;
    needing(wanted);
    if (hasSections) depth = -1;
    if (isFirst && wanted != TimeText.UNKNOWN) pattern = more;
    return this;
  }

  public DateTimeFormatterBuilder append(DateTimeFormatter formatter) { return needing(formatter.needs); }
  public DateTimeFormatterBuilder appendLiteral(char literal) { return needing(0); }
  public DateTimeFormatterBuilder appendInstant() { return needing(Fields.INSTANT); }
  public DateTimeFormatterBuilder appendOffsetId() { return needing(Fields.OFFSET); }
  public DateTimeFormatterBuilder appendValue(TemporalField field) { return needing(1L << Fields.of(field)); }
  public DateTimeFormatterBuilder appendText(TemporalField field) { return appendValue(field); }

  //# for $name: parseCaseSensitive, parseCaseInsensitive, parseStrict, parseLenient
  public DateTimeFormatterBuilder $name() { return needing(0); }
  //# end
  //# for $name: appendZoneId, appendZoneRegionId, appendZoneOrOffsetId
  public DateTimeFormatterBuilder $name() { return needing(TimeText.UNKNOWN); }
  //# end

  public DateTimeFormatterBuilder appendOptional(DateTimeFormatter formatter) {
    return needing(formatter.needs == TimeText.UNKNOWN ? TimeText.UNKNOWN : formatter.needs & ~Fields.ALL);
  }

  public DateTimeFormatterBuilder appendLiteral(String literal) {
    Fail.ifNull(literal);
    return needing(0);
  }

  public DateTimeFormatterBuilder appendText(TemporalField field, TextStyle style) {
    Fail.ifNull(style);
    return appendValue(field);
  }

  public DateTimeFormatterBuilder parseDefaulting(TemporalField field, long value) {
    Fields.of(field);
    return needing(0);
  }

  public DateTimeFormatterBuilder appendValue(TemporalField field, int width) {
    int number = Fields.of(field);
    if (width < 1 || width > 19) throw Fail.argument();
    if (number == Fields.YEAR && width >= 4) return needing(1L << number | Formatters.FOUR_DIGITS);
    boolean fits = Fields.least(number) >= 0 && Long.toString(Fields.greatest(number)).length() <= width;
    return needing(fits ? 1L << number : TimeText.UNKNOWN);
  }

  public DateTimeFormatterBuilder appendFraction(TemporalField field, int fewest, int most, boolean hasPoint) {
    int number = Fields.of(field);
    if (!field.range().isFixed() || fewest < 0 || most < 1 || most > 9 || most < fewest) throw Fail.argument();
    return needing(number < Fields.DAY_OF_WEEK ? 1L << number : TimeText.UNKNOWN);
  }

  public DateTimeFormatterBuilder appendOffset(String offset, String forZero) {
    Fail.ifNull(offset);
    Fail.ifNull(forZero);
    boolean isValid = offset.equals("+HH") || offset.equals("+HHMM") || offset.equals("+HH:MM")
        || offset.equals("+HHmm");
    if (!isValid && Model.anyBoolean()) throw Fail.argument();
    return needing(Fields.OFFSET);
  }

  public DateTimeFormatterBuilder optionalStart() {
    if (depth >= 0) depth++;
    return needing(0);
  }

  public DateTimeFormatterBuilder optionalEnd() {
    if (depth == 0 || depth < 0 && Model.anyBoolean()) throw Fail.state();
    if (depth > 0) depth--;
    return needing(0);
  }

  public DateTimeFormatter toFormatter() { return toFormatter(Defaults.locale()); }

  public DateTimeFormatter toFormatter(Locale locale) {
    Fail.ifNull(locale);
    depth = 0;
    return new DateTimeFormatter(pattern, needs, locale, null, ResolverStyle.SMART);
  }
}
