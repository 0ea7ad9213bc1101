package model.jprecheck.clients;

import java.time.Instant;

/** What {@code java.sql.Date} and {@code java.sql.Time} refuse, though each is a {@code java.util.Date}. */
public final class AnySqlDate {
  private AnySqlDate() {}

  public static Instant toInstant(Object self) { throw Client.unsupported(); }
  public static int getDay(Object self) { throw Client.argument(); }

  //# for $Field: Year, Month, Date, Hours, Minutes, Seconds
  public static int get$Field(Object self) { throw Client.argument(); }
  public static void set$Field(Object self, int value) { throw Client.argument(); }
  //# end
}
