package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** With a seed it follows the algorithms that the Javadoc lays down. Without, any value may come. */
public class Random {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long MASK = (1L << 48) - 1;

  private volatile boolean seeded;
  private volatile long state;

  public Random() {
    if (!isJdk()) setSeed(Model.anyLong());
  }

  public Random(long seed) { setSeed(seed); }

  /** A generator of the JDK that ignores seeds. */
  protected Random(Void unseeded) {}

  public void setSeed(long seed) {
    state = (seed ^ MULTIPLIER) & MASK;
    seeded = true;
  }

  protected boolean isJdk() { return getClass() == Random.class; }

  protected int next(int bits) {
    if (!seeded) return Model.anyInt() >>> (32 - bits);
    long drawn = (state * MULTIPLIER + 11) & MASK;
    state = drawn;
    return (int) (drawn >>> (48 - bits));
  }

  public int nextInt() { return next(32); }
  public boolean nextBoolean() { return next(1) != 0; }
  public long nextLong() { return ((long) next(32) << 32) + next(32); }
  public float nextFloat() { return next(24) / (float) (1 << 24); }
  public double nextDouble() { return (((long) next(26) << 27) + next(27)) / (double) (1L << 53); }

  public int nextInt(int bound) {
    if (bound <= 0) throw Fail.argument();
    if (!seeded && isJdk()) return Any.between(0, bound - 1);
    int value = draw(bound);
    if (isJdk() && (value < 0 || value >= bound)) Model.halt();
    return value;
  }

  private int draw(int bound) {
    if ((bound & -bound) == bound) return (int) ((bound * (long) next(31)) >> 31);
    while (true) {
      int bits = next(31);
      int value = bits % bound;
      if (bits - value + (bound - 1) >= 0) return value;
    }
  }

  //# for $type $T: int Int, long Long
  public $type next$T($type low, $type bound) {
    if (low >= bound) throw Fail.argument();
    forgetSeed();
    $type value = Model.any$T();
    if (value < low || value >= bound) Model.halt();
    return value;
  }
  //# end

  public long nextLong(long bound) { return nextLong(0, bound); }

  public double nextGaussian() {
    forgetSeed();
    double value = Model.anyDouble();
    if (!(value > -1e10 && value < 1e10)) Model.halt();
    return value;
  }

  public void nextBytes(byte[] target) {
    forgetSeed();
    Any.fill(target, 0, target.length);
  }

  private void forgetSeed() {
    if (!isJdk()) Fail.inherited();
    if (seeded) seeded = false;
  }
}
