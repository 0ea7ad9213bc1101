// The type of a parameter need not show the invariant that a write breaks.
// twin fails: Downcast.reset: an object that it changes may fail
// twin fails: Tagged.<init>: relies on a class invariant
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Downcast {
  @Verify static void reset(Tag any) {
    if (any instanceof Tagged) ((Tagged) any).hits = 0; // twin: if (any instanceof Tagged) ((Tagged) any).parts = 0;
  }
}

interface Tag {}
class Divider {
  int parts = 1, hits;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
}

class Tagged extends Divider implements Tag {}
class Other implements Tag {
  void classInvariant() {
    Contract.invariant(true);
  }
}
