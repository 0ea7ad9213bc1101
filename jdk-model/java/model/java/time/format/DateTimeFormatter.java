package model.java.time.format;

import java.time.Instant;
import java.time.Year;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Locale;
import model.java.time.Fields;
import model.java.time.Parsed;
import model.java.time.Parts;
import model.java.time.Refuse;
import model.java.util.Conventions;
import model.java.util.Defaults;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.TimeText;

/** A pattern, and the fields that it needs. The patterns of the constants may use private fields. */
@SharedIdentity
public final class DateTimeFormatter {
  private static final String DATE = "uuuu-MM-dd";
  private static final String TIME = "HH:mm[:ss#f]";
  private static final String LOCAL = DATE + "'T'" + TIME;
  private static final long BOTH = Fields.DATE | Fields.TIME;

  public static final DateTimeFormatter ISO_LOCAL_DATE = iso(DATE, Fields.DATE);
  public static final DateTimeFormatter ISO_OFFSET_DATE = iso(DATE + "XXXXX", Fields.DATE | Fields.OFFSET);
  public static final DateTimeFormatter ISO_DATE = iso(DATE + "[XXXXX]", Fields.DATE);
  public static final DateTimeFormatter ISO_LOCAL_TIME = iso(TIME, Fields.TIME);
  public static final DateTimeFormatter ISO_OFFSET_TIME = iso(TIME + "XXXXX", Fields.TIME | Fields.OFFSET);
  public static final DateTimeFormatter ISO_TIME = iso(TIME + "[XXXXX]", Fields.TIME);
  public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = iso(LOCAL, BOTH);
  public static final DateTimeFormatter ISO_OFFSET_DATE_TIME = iso(LOCAL + "XXXXX", BOTH | Fields.OFFSET);
  public static final DateTimeFormatter ISO_ZONED_DATE_TIME = iso(LOCAL + "XXXXX['['VV']']", BOTH | Fields.OFFSET);
  public static final DateTimeFormatter ISO_DATE_TIME = iso(LOCAL + "[XXXXX['['VV']']]", BOTH);
  public static final DateTimeFormatter ISO_ORDINAL_DATE = iso("uuuu-DDD[XXXXX]", Fields.DATE);
  public static final DateTimeFormatter ISO_WEEK_DATE = iso(null, Fields.DATE | Formatters.FOUR_DIGITS);
  public static final DateTimeFormatter ISO_INSTANT = iso(Parsed.INSTANT, Fields.INSTANT);
  public static final DateTimeFormatter BASIC_ISO_DATE = iso("#4MMdd[XXXX]", Fields.DATE | Formatters.FOUR_DIGITS);
  public static final DateTimeFormatter RFC_1123_DATE_TIME = iso(null, BOTH | Fields.OFFSET | Formatters.FOUR_DIGITS);

  /** Null if it is not known. */
  private final String pattern;
  /** A set of {@link Fields}, or {@code TimeText.UNKNOWN}. */
  final long needs;
  /** Null for the default locale of a constant, which prints no names. */
  private final Locale locale;
  private final ZoneId zone;
  /** Null stands for the strict one. */
  private final ResolverStyle resolver;

  DateTimeFormatter(String pattern, long needs, Locale locale, ZoneId zone, ResolverStyle resolver) {
    this.pattern = pattern;
    this.needs = needs;
    this.locale = locale;
    this.zone = zone;
    this.resolver = resolver;
  }

  static DateTimeFormatter iso(String pattern, long needs) {
    return new DateTimeFormatter(pattern, needs, null, null, null);
  }

  public static DateTimeFormatter ofPattern(String pattern) { return ofPattern(pattern, Defaults.locale()); }

  /** It refuses a malformed pattern. */
  static long needsOf(String pattern) {
    Fail.ifNull(pattern);
    long needs = TimeText.needs(pattern);
    if (needs == TimeText.INVALID || needs == TimeText.UNKNOWN && Model.anyBoolean()) throw Fail.argument();
    // JDK 8 trips over some fields that follow a padded one.
    if (needs == TimeText.UNKNOWN && Model.anyBoolean()) throw Fail.cast();
    return needs;
  }

  public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
    long needs = needsOf(pattern);
    Fail.ifNull(locale);
    return new DateTimeFormatter(needs == TimeText.UNKNOWN ? null : pattern, needs, locale, null, ResolverStyle.SMART);
  }

  private static DateTimeFormatter localized(long needs) {
    return new DateTimeFormatter(null, needs, Defaults.locale(), null, ResolverStyle.SMART);
  }

  private static long needsOfTime(FormatStyle style) {
    return Fields.TIME | (style.ordinal() <= FormatStyle.LONG.ordinal() ? Formatters.MAYBE_ZONE : 0);
  }

  public static DateTimeFormatter ofLocalizedTime(FormatStyle style) { return localized(needsOfTime(style)); }
  public static DateTimeFormatter ofLocalizedDateTime(FormatStyle style) { return ofLocalizedDateTime(style, style); }

  public static DateTimeFormatter ofLocalizedDate(FormatStyle style) {
    Fail.ifNull(style);
    return localized(Fields.DATE);
  }

  public static DateTimeFormatter ofLocalizedDateTime(FormatStyle date, FormatStyle time) {
    Fail.ifNull(date);
    return localized(Fields.DATE | needsOfTime(time));
  }

  public Locale getLocale() { return locale != null ? locale : Conventions.anyLocale(); }
  public ZoneId getZone() { return zone; }

  public DateTimeFormatter withZone(ZoneId other) {
    return new DateTimeFormatter(pattern, needs, locale, other, resolver);
  }

  public String toString() { return Any.string(); }

  public ResolverStyle getResolverStyle() {
    return resolver != null ? resolver : pattern == null && Model.anyBoolean()
        ? ResolverStyle.SMART : ResolverStyle.STRICT;
  }

  public DateTimeFormatter withLocale(Locale other) {
    Fail.ifNull(other);
    return new DateTimeFormatter(pattern, needs, other, zone, resolver);
  }

  public DateTimeFormatter withResolverStyle(ResolverStyle other) {
    Fail.ifNull(other);
    return new DateTimeFormatter(pattern, needs, locale, zone, other);
  }

  private int style() { return locale == null ? Conventions.ROOT : Conventions.of(locale); }

  public String format(TemporalAccessor temporal) {
    long fields = Parts.fields(temporal);
    if (zone != null && (fields & Fields.INSTANT) != 0) {
      temporal = Instant.from(temporal).atZone(zone);
      fields = Fields.ALL;
    } else if (zone != null) {
      if ((fields & Fields.OFFSET) != 0 && Model.anyBoolean()) throw Refuse.value();
      fields |= Fields.ZONE;
    }
    requireFields(temporal, fields);
    if (needs == Fields.INSTANT && pattern != null) return Instant.from(temporal).toString();
    int style = style();
    return pattern == null || fields != Parts.fields(temporal) ? Any.string() : Parts.print(pattern, style, temporal);
  }

  private void requireFields(TemporalAccessor temporal, long fields) {
    if (needs == TimeText.UNKNOWN) {
      if (Model.anyBoolean()) throw Model.anyBoolean() ? Refuse.unsupported() : Refuse.value();
      if (Model.anyBoolean()) throw Fail.arithmetic();
      return;
    }
    long lacking = needs & Fields.ALL & ~fields;
    // The first field that cannot be printed decides the class.
    boolean mayFail = (needs & Formatters.MAYBE_ZONE) != 0 && fields != Fields.ALL
        || (needs & Formatters.FOUR_DIGITS) != 0 && (fields & 1L << Fields.YEAR) != 0 && !hasFourDigits(temporal);
    if (mayFail && Model.anyBoolean()) throw Model.anyBoolean() ? Refuse.value() : Refuse.unsupported();
    if (lacking == Fields.ZONE || (lacking & Fields.ZONE) != 0 && Model.anyBoolean()) throw Refuse.value();
    if (lacking != 0) throw Refuse.unsupported();
  }

  private static boolean hasFourDigits(TemporalAccessor temporal) {
    int year = Year.from(temporal).getValue();
    return year >= 0 && year <= 9999;
  }

  public void formatTo(TemporalAccessor temporal, Appendable target) {
    Fail.ifNull(temporal);
    Fail.ifNull(target);
    if (!(target instanceof StringBuilder)) Model.open("formatting a time is modelled only into a StringBuilder");
    try {
      ((StringBuilder) target).append(format(temporal));
    } catch (RuntimeException halfDone) {
      ((StringBuilder) target).append(Any.string());
      throw halfDone;
    }
  }

  public TemporalAccessor parse(CharSequence text) {
    String known = resolver == null || resolver != ResolverStyle.LENIENT ? pattern : null;
    boolean isStrict = resolver == null || resolver == ResolverStyle.STRICT;
    return Parsed.of(needs == Fields.INSTANT && !isStrict
        ? null : known, style(), isStrict, zone, Refuse.ifNoText(text));
  }

  public <T> T parse(CharSequence text, TemporalQuery<T> query) {
    Fail.ifNull(text);
    Fail.ifNull(query);
    TemporalAccessor parsed = parse(text);
    try {
      return query.queryFrom(parsed);
    } catch (java.time.format.DateTimeParseException own) {
      throw own;
    } catch (RuntimeException thrown) {
      thrown.getMessage();
      String source = text.toString();
      throw (RuntimeException) Fail.vague(new DateTimeParseException(null, source, 0, thrown));
    }
  }
}
