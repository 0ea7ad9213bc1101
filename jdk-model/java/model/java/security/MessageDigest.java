package model.java.security;

import java.security.DigestException;
import java.security.NoSuchAlgorithmException;
import model.jprecheck.Any;
import model.jprecheck.Bytes;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Text;

/** The digests of the JDK's own providers. */
public abstract class MessageDigest {
  /** Of longer input only the length of the digest is known. */
  private static final int MOST_KEPT = 1 << 16;

  private String algorithm;
  private int length;

  /** The bytes so far, or null if there are too many. */
  private String input;

  MessageDigest() {}

  public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
    Fail.ifNull(algorithm);
    MessageDigest digest = new KnownDigest();
    digest.algorithm = algorithm;
    digest.input = "";
    digest.length = Bytes.digestLength(algorithm);
    if (digest.length > 0) return digest;
    digest.input = null;
    digest.length = uncomputedLength(algorithm);
    if (digest.length > 0) return digest;
    if (Text.namesNothing(algorithm) || Model.anyBoolean()) {
      throw (NoSuchAlgorithmException) Fail.vague(new NoSuchAlgorithmException());
    }
    digest.length = Any.between(16, 64);
    return digest;
  }

  /** For the further algorithms that the JDK surely has, or else 0. */
  private static int uncomputedLength(String algorithm) {
    if (!Model.isConstant(algorithm)) return 0;
    if (algorithm.equals("MD2")) return 16;
    //# for $name $bytes: SHA-512/224 28, SHA-512/256 32, SHA3-224 28, SHA3-256 32, SHA3-384 48, SHA3-512 64
    if (algorithm.equals("$name")) return Model.jdkAtLeast(9) ? $bytes : 0;
    //# end
    return 0;
  }

  private void requireKnown() {
    if (!(this instanceof KnownDigest)) Fail.inherited();
  }

  public final String getAlgorithm() {
    requireKnown();
    return algorithm;
  }

  public final int getDigestLength() {
    requireKnown();
    return length;
  }

  public void reset() {
    requireKnown();
    input = "";
  }

  public void update(byte value) { update(new byte[] {value}); }

  public final void update(java.nio.ByteBuffer buffer) {
    requireKnown();
    update(Bytes.drain(buffer));
  }

  public void update(byte[] bytes) {
    requireKnown();
    update(bytes, 0, bytes.length);
  }

  public void update(byte[] bytes, int from, int count) {
    requireKnown();
    if (bytes == null || bytes.length - from < count) throw Fail.argument();
    if (count == 0) return;
    if (Fail.outside(from, count, bytes.length)) throw Fail.arrayIndex();
    boolean isKept = input != null && count <= MOST_KEPT - input.length();
    input = isKept ? Model.concat(input, Bytes.text(bytes, from, count)) : null;
  }

  public byte[] digest() { return Bytes.of(finish()); }

  public byte[] digest(byte[] bytes) {
    update(bytes);
    return digest();
  }

  public int digest(byte[] target, int at, int room) throws DigestException {
    requireKnown();
    if (target == null || target.length - at < room) throw Fail.argument();
    if (room < length || Fail.outside(at, room, target.length)) {
      throw (DigestException) Fail.vague(new DigestException());
    }
    Bytes.copy(finish(), target, at);
    return length;
  }

  private String finish() {
    requireKnown();
    String digest = input == null ? Model.anyString(length) : Bytes.digest(algorithm, input, length);
    input = "";
    return digest;
  }

  public Object clone() {
    requireKnown();
    return Model.shallowCopy(this);
  }

  public String toString() {
    requireKnown();
    return Any.nonEmptyString();
  }

  public static boolean isEqual(byte[] left, byte[] right) {
    if (left == null || right == null) return left == right;
    if (left.length != right.length) return false;
    return Bytes.text(left, 0, left.length).equals(Bytes.text(right, 0, right.length));
  }
}
