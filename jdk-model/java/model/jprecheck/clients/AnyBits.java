package model.jprecheck.clients;

import model.jprecheck.Any;
import model.jprecheck.Model;

/** {@code BitSet}. */
public final class AnyBits {
  private AnyBits() {}

  public static boolean isEmpty(Object self) { return Model.anyBoolean(); }
  public static void set(Object self, int index, boolean value) { set(self, index); }

  public static boolean get(Object self, int index) {
    if (index < 0) throw Client.index();
    return Model.anyBoolean();
  }

  public static int nextSetBit(Object self, int from) {
    return get(self, from) ? Any.between(from, Integer.MAX_VALUE) : -1;
  }

  //# for $change: set, clear, flip
  public static void $change(Object self, int index) {
    get(self, index);
    Client.run(null, null);
  }
  //# end
}
