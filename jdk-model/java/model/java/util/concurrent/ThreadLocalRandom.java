package model.java.util.concurrent;

import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class ThreadLocalRandom extends model.java.util.Random {
  private ThreadLocalRandom() { super((Void) null); }

  public static ThreadLocalRandom current() { return new ThreadLocalRandom(); }

  public int nextInt() { return Model.anyInt(); }
  public int nextInt(int bound) { return super.nextInt(bound); }
  public int nextInt(int low, int bound) { return super.nextInt(low, bound); }
  public long nextLong() { return Model.anyLong(); }
  public long nextLong(long bound) { return super.nextLong(0, bound); }
  public long nextLong(long low, long bound) { return super.nextLong(low, bound); }
  public boolean nextBoolean() { return Model.anyBoolean(); }
  public double nextDouble() { return super.nextDouble(); }

  protected boolean isJdk() { return true; }
}
