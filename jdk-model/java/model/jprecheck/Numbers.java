package model.jprecheck;

/** What the {@code decode} methods of the boxes share. A constant text makes it exact. */
public final class Numbers {
  private Numbers() {}

  public static long decode(String text, long least, long greatest) {
    if (text.isEmpty() || Model.anyBoolean()) throw Fail.numberFormat();
    long value = Model.anyLong();
    if (value < least || value > greatest) Model.halt();
    return value;
  }
}
