package model.jprecheck.clients;

import java.nio.ByteBuffer;
import model.jprecheck.Any;
import model.jprecheck.Model;

/** {@code MessageDigest}. */
public final class AnyDigest {
  private AnyDigest() {}

  public static String getAlgorithm(Object self) { return Any.string(); }
  public static int getDigestLength(Object self) { return Any.natural(); }
  public static void reset(Object self) { Client.run(null, null); }
  public static void update(Object self, byte input) { Client.run(null, null); }

  public static void update(Object self, byte[] input) {
    Client.ifNull(input);
    Client.run(input, null);
  }

  public static void update(Object self, byte[] input, int from, int count) {
    if (input == null || input.length - from < count) throw Client.argument();
    if ((from < 0 || count < 0) && Model.anyBoolean()) throw Client.index();
    Client.run(input, null);
  }

  public static void update(Object self, ByteBuffer input) {
    Client.ifNull(input);
    Client.run(input, null);
  }

  public static byte[] digest(Object self) {
    Client.run(null, null);
    return AnyOutput.toByteArray(self);
  }

  public static byte[] digest(Object self, byte[] input) {
    update(self, input);
    return digest(self);
  }
}
