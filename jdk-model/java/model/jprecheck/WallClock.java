package model.jprecheck;

/** The system's clock. It may be set at any moment, so two readings are unrelated. */
public final class WallClock {
  /** The end of the year 9999. */
  public static final long LAST_MILLISECOND = 253402300799999L;

  private WallClock() {}

  public static long millis() {
    Model.assumes("clock");
    long millis = Model.anyLong();
    if (millis < 0 || millis > LAST_MILLISECOND) Model.halt();
    return millis;
  }
}
