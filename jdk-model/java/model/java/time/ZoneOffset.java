package model.java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.ValueRange;
import java.time.zone.ZoneRules;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.TimeText;

@SharedIdentity
public final class ZoneOffset extends ZoneId implements TemporalAccessor, TemporalAdjuster {
  public static final ZoneOffset UTC = new ZoneOffset(0);
  public static final ZoneOffset MIN = new ZoneOffset(-Civil.GREATEST_OFFSET);
  public static final ZoneOffset MAX = new ZoneOffset(Civil.GREATEST_OFFSET);

  final int seconds;

  private ZoneOffset(int seconds) { this.seconds = seconds; }

  static ZoneOffset any() { return new ZoneOffset(Arithmetic.any(-Civil.GREATEST_OFFSET, Civil.GREATEST_OFFSET)); }

  public static ZoneOffset ofTotalSeconds(int seconds) {
    // JDK 8 compares the absolute value, which this one lacks.
    if (seconds == Integer.MIN_VALUE && Model.jdkAtMost(8) && Model.anyBoolean()) beyondRange();
    return new ZoneOffset((int) Fields.checked(Fields.OFFSET_SECONDS, seconds));
  }

  private static void beyondRange() { Model.open("JDK 8 makes an offset of the least int"); }

  public static ZoneOffset ofHours(int hours) { return ofHoursMinutesSeconds(hours, 0, 0); }
  public static ZoneOffset ofHoursMinutes(int hours, int minutes) { return ofHoursMinutesSeconds(hours, minutes, 0); }
  public static ZoneOffset from(TemporalAccessor temporal) { return Parts.required(Parts.offset(temporal)); }

  public static ZoneOffset ofHoursMinutesSeconds(int hours, int minutes, int seconds) {
    Refuse.ifOutside(hours, -18, 18);
    if ((hours > 0 || minutes > 0 || seconds > 0) && (hours < 0 || minutes < 0 || seconds < 0)) throw Refuse.value();
    if ((minutes == Integer.MIN_VALUE || seconds == Integer.MIN_VALUE) && Model.jdkAtMost(8) && Model.anyBoolean()) {
      beyondRange();
    }
    Refuse.ifOutside(minutes, -59, 59);
    Refuse.ifOutside(seconds, -59, 59);
    return ofTotalSeconds(hours * 3600 + minutes * 60 + seconds);
  }

  public static ZoneOffset of(String id) {
    Fail.ifNull(id);
    long seconds = TimeText.readOffset(id);
    if (seconds == TimeText.INVALID || seconds == TimeText.UNKNOWN && Model.anyBoolean()) throw Refuse.value();
    return seconds == TimeText.UNKNOWN ? any() : new ZoneOffset((int) seconds);
  }

  boolean isFixed() { return true; }
  ZoneOffset someOffset() { return this; }

  public int getTotalSeconds() { return Arithmetic.within(seconds, -Civil.GREATEST_OFFSET, Civil.GREATEST_OFFSET); }
  public String getId() { return Parts.show("XXXXX", this, 9); }
  public ZoneRules getRules() { return model.java.time.zone.ZoneRules.Of.zone(this); }
  public ZoneId normalized() { return this; }
  public Temporal adjustInto(Temporal other) { return other.with(ChronoField.OFFSET_SECONDS, getTotalSeconds()); }
  public int compareTo(ZoneOffset other) { return other.getTotalSeconds() - getTotalSeconds(); }
  public boolean equals(Object other) { return other instanceof ZoneOffset it && seconds == it.seconds; }
  public int hashCode() { return seconds; }
  public String toString() { return getId(); }

  //# include Accessor
}
