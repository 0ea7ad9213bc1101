package model.jprecheck.clients;

import model.jprecheck.Any;
import model.jprecheck.Model;

public final class AnyRandom {
  private AnyRandom() {}

  public static boolean nextBoolean(Object self) { return Model.anyBoolean(); }
  public static int nextInt(Object self) { return Model.anyInt(); }
  public static long nextLong(Object self) { return Model.anyLong(); }

  public static int nextInt(Object self, int bound) {
    if (bound <= 0) throw Client.argument();
    return Any.between(0, bound - 1);
  }

  //# for $type $Type: float Float, double Double
  public static $type next$Type(Object self) {
    $type value = ($type) Model.anyDouble();
    if (!(value >= 0 && value < 1)) Model.halt();
    return value;
  }
  //# end

  public static void nextBytes(Object self, byte[] bytes) {
    Client.ifNull(bytes);
    Client.run(bytes, null);
  }
}
