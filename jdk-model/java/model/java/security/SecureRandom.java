package model.java.security;

import java.security.NoSuchAlgorithmException;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Any value may come, whatever the seed. */
public class SecureRandom extends model.java.util.Random {
  public SecureRandom() {
    super((Void) null);
    Fail.ifSubclass(this, SecureRandom.class);
  }

  public SecureRandom(byte[] seed) {
    this();
    Fail.ifNull(seed);
  }

  public static SecureRandom getInstance(String algorithm) throws NoSuchAlgorithmException {
    Fail.ifNull(algorithm);
    return algorithm.equals("SHA1PRNG") ? new SecureRandom() : getInstanceStrong();
  }

  public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException {
    if (Model.anyBoolean()) throw (NoSuchAlgorithmException) Fail.vague(new NoSuchAlgorithmException());
    return new SecureRandom();
  }

  public static byte[] getSeed(int count) { return new SecureRandom().generateSeed(count); }

  public byte[] generateSeed(int count) {
    if (count < 0) throw Model.jdkAtMost(8) ? Fail.negativeSize() : Fail.argument();
    byte[] seed = new byte[count];
    Any.fill(seed, 0, count);
    return seed;
  }

  public void setSeed(long seed) {}
  public void setSeed(byte[] seed) { Fail.ifNull(seed); }
  public void nextBytes(byte[] target) { Any.fill(target, 0, target.length); }
  public String getAlgorithm() { return Any.nonEmptyString(); }
  public String toString() { return Any.nonEmptyString(); }

  protected final int next(int bits) { return bits >= 1 && bits <= 32 ? Model.anyInt() >>> (32 - bits) : unusual(); }
  protected boolean isJdk() { return true; }

  private static int unusual() {
    Fail.inherited();
    return 0;
  }
}
