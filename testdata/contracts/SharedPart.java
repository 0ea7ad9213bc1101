// A new array may still be shared: by its factory, a local object, a loop or a clone.
// twin fails: SharedPart.<init>: shares the object
// twin fails: ViaLocal.<init>: shares the object
// twin fails: ViaLoop.<init>: shares the object
// twin fails: ViaLoop.resetBoth: shares the object
// twin fails: ViaClone.<init>: shares the object
import org.jprecheck.Contract;

class SharedPart {
  private final int[] cells = Supply.make();
  void classInvariant() {
    Contract.invariant(cells != null && cells.length == 1 && cells[0] >= 0);
  }
}

class Supply {
  static int[] last;
  int[] spare;
  static int[] make() {
    return new int[1]; // twin: return last = new int[1];
  }
}

class ViaLocal {
  private final int[] cells;
  ViaLocal() {
    Supply supply = new Supply();
    supply.spare = new int[1];
    Supply.last = supply.spare;
    cells = supply.spare.clone(); // twin: cells = supply.spare;
  }
  void classInvariant() {
    Contract.invariant(cells != null && cells.length == 1 && cells[0] >= 0);
  }
}

class ViaLoop {
  private int[] cells = new int[1];
  private int first;
  void classInvariant() {
    Contract.invariant(cells != null && cells.length == 1 && cells[0] == first);
  }
  void resetBoth(ViaLoop other) {
    Contract.precondition(other != null);
    int[] zero = new int[1];
    for (int i = 0; i < 2; i++) {
      ViaLoop each = i == 0 ? this : other;
      each.cells = new int[1]; // twin: each.cells = zero;
      each.first = 0;
    }
  }
}

class ViaClone implements Cloneable {
  private final int[] cells = new int[1];
  void classInvariant() {
    Contract.invariant(cells != null && cells.length == 1 && cells[0] >= 0);
  }
  Object copy() throws CloneNotSupportedException {
    return cells.clone(); // twin: return super.clone();
  }
}
