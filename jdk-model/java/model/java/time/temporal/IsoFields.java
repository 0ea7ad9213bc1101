package model.java.time.temporal;

import java.time.temporal.TemporalField;

public final class IsoFields {
  public static final TemporalField QUARTER_OF_YEAR = new WeekField(WeekField.QUARTER, 0, 4);
  //# for $NAME: DAY_OF_QUARTER, WEEK_OF_WEEK_BASED_YEAR, WEEK_BASED_YEAR
  public static final TemporalField $NAME = new WeekField(WeekField.$NAME, 0, 4);
  //# end

  private IsoFields() {}
}
