package model.javax.crypto;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import javax.crypto.spec.SecretKeySpec;
import model.jprecheck.Any;
import model.jprecheck.Bytes;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Text;

/** The codes of the JDK's own providers. Only their lengths are known. */
public class Mac {
  private String algorithm;
  private int length;
  private boolean takesAnyKey;
  private boolean hasKey;

  Mac() {}

  public static final Mac getInstance(String algorithm) throws NoSuchAlgorithmException {
    if (algorithm == null) {
      if (Model.jdkAtLeast(9) || Model.anyBoolean()) throw Fail.nullPointer();
      throw (NoSuchAlgorithmException) Fail.vague(new NoSuchAlgorithmException());
    }
    Mac mac = new Mac();
    mac.algorithm = algorithm;
    mac.length = lengthOf(algorithm);
    mac.takesAnyKey = mac.length > 0;
    if (mac.takesAnyKey) return mac;
    if (Text.namesNothing(algorithm) || Model.anyBoolean()) {
      throw (NoSuchAlgorithmException) Fail.vague(new NoSuchAlgorithmException());
    }
    mac.length = Any.between(16, 64);
    return mac;
  }

  /** For the algorithms that every JDK has, or else 0. */
  private static int lengthOf(String algorithm) {
    //# for $hash $bytes: MD5 16, SHA1 20, SHA224 28, SHA256 32, SHA384 48, SHA512 64
    if (algorithm.equals("Hmac$hash")) return $bytes;
    //# end
    return 0;
  }

  public final String getAlgorithm() { return algorithm; }
  public final int getMacLength() { return length; }
  public final void reset() {}

  public final void init(Key key) throws InvalidKeyException {
    if (key == null || key.getClass() != SecretKeySpec.class) Model.open("the key is no plain SecretKeySpec");
    if (!takesAnyKey && Model.anyBoolean()) throw (InvalidKeyException) Fail.vague(new InvalidKeyException());
    hasKey = true;
  }

  private void requireKey() {
    if (!hasKey) throw Fail.state();
  }

  public final void update(byte value) { requireKey(); }
  public final void update(byte[] bytes) { requireKey(); }

  public final void update(byte[] bytes, int from, int count) {
    requireKey();
    if (bytes != null && Fail.outside(from, count, bytes.length)) throw Fail.argument();
  }

  public final byte[] doFinal(byte[] bytes) { return doFinal(); }

  public final byte[] doFinal() {
    requireKey();
    return Bytes.of(Model.anyString(length));
  }
}
