// The JDK and lambdas can make an initializer depend on when it runs.
// twin fails: InitializerCallback.share: uses the field seed
// twin fails: ByLambda.share: uses the field
// twin fails: ByName.share: uses reflection
// twin throws: Seeded.seed = 0; InitializerCallback.share();
// twin throws: int first = Maker.FIVE; ByLambda.share();
// twin throws: int first = Named.FIVE; ByName.share();
import org.jprecheck.Verify;

class Seeded {
  static int seed = 1;
  public String toString() {
    return "text"; // twin: return seed == 0 ? null : "text";
  }
}

class InitializerCallback {
  static final int PARTS = String.valueOf(new Seeded()) == null ? 0 : 1;
  @Verify static int share() {
    return 10 / PARTS;
  }
}

interface Task {
  int PARTS = Maker.FIVE;
  void run();
  default void rest() {}
}

class Maker {
  static { Runnable task = () -> {}; } // twin: static { Task task = () -> {}; }
  static final int FIVE = Math.abs(5);
}

class ByLambda {
  @Verify static int share() {
    return 10 / Task.PARTS;
  }
}

class Named {
  static {} // twin: static { try { Class.forName("ByName"); } catch (ClassNotFoundException e) {} }
  static final int FIVE = Math.abs(5);
}

class ByName {
  static final int PARTS = Named.FIVE;
  @Verify static int share() {
    return 10 / PARTS;
  }
}
