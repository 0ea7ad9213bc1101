// Without -ea a condition does not write, throw or loop, wherever it stands.
// twin fails: AssertsOff.calledBack: divisor
// twin fails: AssertsOff.initialized: divisor
// twin fails: AssertsOff.caught: null
// twin fails: AssertsOff.caughtByCaller: null
// twin fails: AssertsOff.endless: divisor
// twin fails: AssertsOff.asked: divisor
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class AssertsOff {
  @Verify static int calledBack() {
    Shown shown = new Shown();
    String.valueOf(shown);
    return 10 / shown.times;
  }
  @Verify static int initialized() {
    return 10 / Setting.PARTS;
  }
  @Verify static int caught(int[] cells) {
    Contract.precondition(cells != null); // twin:
    try {
      assert cells.length >= 0;
    } catch (NullPointerException e) {
      return 0;
    }
    return cells.length;
  }
  static void inspect(int[] cells) {
    assert cells.length >= 0;
  }
  @Verify static int caughtByCaller(int[] cells) {
    Contract.precondition(cells != null); // twin:
    try {
      inspect(cells);
    } catch (NullPointerException e) {
      return 0;
    }
    return cells.length;
  }
  static boolean awaits(int parts) {
    while (parts == 0) {}
    return true;
  }
  @Verify static int endless(int parts) {
    Contract.precondition(parts != 0); // twin:
    assert awaits(parts);
    return 10 / parts;
  }
  @Verify static int asked() {
    return 10 / (AssertsOff.class.desiredAssertionStatus() ? 1 : 2); // twin: return 10 / (AssertsOff.class.desiredAssertionStatus() ? 1 : 0);
  }
}

class Shown {
  int times;
  @Override public String toString() {
    assert times++ >= 0;
    times++; // twin:
    return "";
  }
}

class Setting {
  static final int PARTS;
  static {
    int parts = 1; // twin: int parts = 0;
    assert ++parts > 0;
    PARTS = parts;
  }
}
