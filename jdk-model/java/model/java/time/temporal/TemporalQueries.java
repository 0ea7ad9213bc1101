package model.java.time.temporal;

import java.time.temporal.TemporalQuery;

public final class TemporalQueries {
  private TemporalQueries() {}

  //# for $name $QUERY: localDate DATE, localTime TIME, offset OFFSET, zoneId ZONE_ID, zone ZONE
  public static TemporalQuery<?> $name() { return new StandardQuery(StandardQuery.$QUERY); }
  //# end
}
