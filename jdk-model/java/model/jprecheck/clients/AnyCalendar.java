package model.jprecheck.clients;

import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.TimeZone;
import model.jprecheck.Model;

/** Reading a {@code Calendar}. It may be strict and have a field out of range, or have no time zone. */
public final class AnyCalendar {
  private AnyCalendar() {}

  public static boolean isLenient(Object self) { return Model.anyBoolean(); }
  public static int getFirstDayOfWeek(Object self) { return Model.anyInt(); }
  public static int getMinimalDaysInFirstWeek(Object self) { return Model.anyInt(); }
  public static Date getTime(Object self) { return new Date(getTimeInMillis(self)); }

  public static int get(Object self, int field) {
    getTimeInMillis(self);
    if (field < 0 || field >= Calendar.FIELD_COUNT) throw Client.arrayIndex();
    return Model.anyInt();
  }

  public static long getTimeInMillis(Object self) {
    if (Model.anyBoolean()) throw Model.anyBoolean() ? Client.argument() : Client.nullPointer();
    // The Japanese calendar looks its era up unchecked.
    if (!(self instanceof GregorianCalendar) && Model.anyBoolean()) throw Client.arrayIndex();
    if (Client.own(TimeZone.class) instanceof TimeZone zone) consult(zone);
    Client.run(null, null);
    return Model.anyLong();
  }

  private static void consult(TimeZone zone) {
    if (Model.anyBoolean()) zone.getRawOffset();
    else if (Model.anyBoolean()) zone.getOffset(Model.anyLong());
    else if (Model.anyBoolean()) zone.getDSTSavings();
    else if (Model.anyBoolean()) zone.inDaylightTime(new Date(Model.anyLong()));
  }
}
