import java.security.*;
import java.util.*;
import java.util.zip.*;

class Encodings extends Scenario {
  private MessageDigest digest;
  private Checksum checksum;

  void start() {
    String[] algorithms = {"MD5", "sha1", "SHA-224", "SHA-256", "SHA-384", "SHA-512"};
    checksum = flip() ? new CRC32() : new Adler32();
    try {
      digest = MessageDigest.getInstance(algorithms[pick(6)]);
    } catch (NoSuchAlgorithmException missing) {
      throw new IllegalStateException(missing);
    }
  }

  private static byte[] bytes() { return pick(20) == 0 ? null : BigNumbers.bytes(); }
  private static void show(byte[] bytes) { BigNumbers.show(bytes); }

  private static Base64.Encoder encoder() {
    int choice = pick(3);
    if (choice == 0) return Base64.getMimeEncoder(4 + pick(6), new byte[] {'\n', (byte) (pick(9) == 0 ? 'a' : '.')});
    return choice == 1 ? Base64.getEncoder() : Base64.getUrlEncoder().withoutPadding();
  }

  private static Base64.Decoder decoder() {
    int choice = pick(3);
    return choice == 0 ? Base64.getDecoder() : choice == 1 ? Base64.getUrlDecoder() : Base64.getMimeDecoder();
  }

  private static String join(int count, String... parts) {
    String text = "";
    for (int i = 0; i < count; i++) text += parts[pick(parts.length)];
    return text;
  }

  private static String group() {
    return pick(12) == 0 ? join(1, "", "g", "+1", "123456789", "1-") : join(1, "0", "1a2B", "f");
  }

  void step() throws Exception {
    if (now("encode")) see(encoder().encodeToString(bytes()));
    if (now("encodeInto")) { byte[] target = new byte[pick(20)]; see(encoder().encode(bytes(), target)); show(target); }
    if (now("decode")) show(decoder().decode(join(pick(4), "QUJD", "Zg", "z", "+/", "-_", "\n") + join(pick(3), "=")));
    if (now("decodeInto")) see(decoder().decode(encoder().encode(bytes()), new byte[pick(14)]));
    if (now("buffers")) {
      java.nio.ByteBuffer text = encoder().encode(java.nio.ByteBuffer.wrap(BigNumbers.bytes()));
      digest.update(Base64.getDecoder().decode(text));
      see(text.remaining());
    }
    if (now("update")) digest.update(bytes(), index(), index());
    if (now("updateByte")) digest.update((byte) pick(256));
    if (now("digest")) show(((MessageDigest) digest.clone()).digest(bytes()));
    if (now("digestInto")) see(digest.digest(new byte[66], index(), pick(70)));
    if (now("mac")) {
      javax.crypto.Mac mac = javax.crypto.Mac.getInstance("Hmac" + join(1, "MD5", "SHA1", "SHA224", "SHA256", "SHA384", "SHA512"));
      if (pick(5) > 0) mac.init(new javax.crypto.spec.SecretKeySpec(bytes(), "a"));
      mac.update(bytes(), index(), index());
      see(mac.doFinal(bytes()).length + mac.getMacLength());
    }
    if (now("uncomputed")) {
      try {
        String name = join(1, "MD2", "SHA-512/224", "SHA-512/256", "SHA3-224", "SHA3-256", "SHA3-384", "SHA3-512");
        see(MessageDigest.getInstance(name).digest(bytes()).length);
      } catch (NoSuchAlgorithmException missing) {
        see(-1);
      }
    }
    if (now("isEqual")) see(MessageDigest.isEqual(bytes(), flip() ? bytes() : new byte[0]));
    if (now("checksum")) {
      checksum.update(pick(999));
      checksum.update(bytes(), index(), index());
      see(checksum.getValue());
    }
    if (now("uuid")) see(UUID.fromString(String.join("-", group(), group(), group(), group(), group())).toString());
    if (now("named")) { UUID id = UUID.nameUUIDFromBytes(bytes()); see(id.toString()); see(id.hashCode()); }
    if (now("parts")) {
      UUID id = new UUID((long) pick(1 << 30) << 34 | pick(3) << 12, (long) pick(1 << 16) << 48 | pick(99));
      see(id.variant() + id.compareTo(new UUID(0, 0)));
      see(id.timestamp() + id.node() + id.clockSequence());
    }
    if (now("seed")) see(new SecureRandom().generateSeed(index()).length);
  }
}
