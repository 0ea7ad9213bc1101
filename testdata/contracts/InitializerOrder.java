// A constant may depend on when its initializer runs.
// twin fails: InitializerOrder.share: uses the field
// twin fails: Snapshot.share: uses the field parts
import org.jprecheck.Verify;

class InitializerOrder {
  static final int PARTS = Earlier.PARTS + 1;
  @Verify static int share() {
    return 10 / (PARTS - 1);
  }
}

class Earlier {
  static final int PARTS = Math.abs(1); // twin: static final int PARTS = InitializerOrder.PARTS + 1;
}

enum Mode {
  ONLY;
  final int parts = Math.abs(1); // twin: int parts = 1;
}

class Snapshot {
  static final int PARTS = Mode.ONLY.parts;
  @Verify static int share() {
    return 10 / PARTS;
  }
}
