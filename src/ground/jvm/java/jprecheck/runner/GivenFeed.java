package jprecheck.runner;

/** Values given as text, then zeros. The call that draws a value decides how it is read. */
final class GivenFeed implements Feed {
  private static final int SPARE_DRAWS = 10_000;

  private final String[] args;
  private final String[] values;
  private final String spareString;
  private int next;

  GivenFeed(String[] args, String[] values, String spareString) {
    this.args = args;
    this.values = values;
    this.spareString = spareString;
  }

  @Override
  public String[] args() {
    return args;
  }

  @Override
  public int drawLimit() {
    return values.length + SPARE_DRAWS;
  }

  @Override
  public boolean nextBoolean() {
    String text = take("false");
    return !text.equals("false") && !text.equals("0");
  }

  @Override
  public long nextInteger(long min, long max) {
    return Long.parseLong(take("0"));
  }

  @Override
  public double nextDouble() {
    return Double.parseDouble(take("0"));
  }

  @Override
  public String nextString() {
    // Never interned, as a string that a program reads is not.
    return new String(take(spareString));
  }

  private String take(String spare) {
    return next < values.length ? values[next++] : spare;
  }
}
