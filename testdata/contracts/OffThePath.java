// An initializer that may not end must not hide the runs that never start it.
// twin fails: OffThePath.exit: may not end
// twin fails: OffThePath.loop: may not end
// twin throws: System.setProperty("old", ""); OffThePath.exit(0);
// twin throws: System.setProperty("old", ""); OffThePath.loop(0);
import org.jprecheck.Verify;

class Setting {
  static final boolean IS_OLD = System.getProperty("old") != null;
}

class Exits {
  static final int ONE = Setting.IS_OLD ? 1 : 2; // twin: static final int ONE = 1; static { if (Setting.IS_OLD) System.exit(1); }
  static int one() { return ONE; }
}

class Loops {
  static { for (int i = 0; i < 3; i++) {} } // twin: static { while (Setting.IS_OLD) {} }
  static int one() { return 1; }
}

class OffThePath {
  @Verify static int exit(int x) {
    return Setting.IS_OLD ? x : Exits.one(); // twin: return Setting.IS_OLD ? 1 / x : Exits.one();
  }
  @Verify static int loop(int x) {
    return Setting.IS_OLD ? x : Loops.one(); // twin: return Setting.IS_OLD ? 1 / x : Loops.one();
  }
}
