// An initializer that throws must not hide the runs that never start it.
// twin fails: ThrowingInitializer.share: divisor
// twin throws: System.setProperty("old", ""); ThrowingInitializer.share(0);
import org.jprecheck.Verify;

class Version {
  static final boolean IS_OLD = System.getProperty("old") != null;
}

class Quota {
  static final int ALL = 8 / (Version.IS_OLD ? 2 : 1); // twin: static final int ALL = 8 / (Version.IS_OLD ? 0 : 1);
}

class ThrowingInitializer {
  @Verify static int share(int x) {
    return Version.IS_OLD ? x : Quota.ALL; // twin: return Version.IS_OLD ? 1 / x : Quota.ALL;
  }
}
