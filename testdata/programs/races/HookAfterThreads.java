// A hook runs after the last thread, or when one of them exits.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static volatile String state = "new";

  public static void main(String[] args) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(state.length())));
    //~ exception_free [false] new Thread(() -> state = null).start();
    new Thread(() -> state = "done").start();
    if (Verifier.nondetBoolean()) {
      //~ exception_free [true] state = null;
      state = "exits";
      System.exit(0);
    }
  }
}
