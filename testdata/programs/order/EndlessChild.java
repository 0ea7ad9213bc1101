import org.sosy_lab.sv_benchmarks.Verifier;

/** What a thread has tested on the way to its end says nothing to a parent that does not wait. */
class Main {
  public static void main(String[] args) {
    int n = Verifier.nondetInt();
    Thread sleeper = new Thread(() -> {
      while (n == 5) Thread.yield();
    });
    sleeper.setDaemon(true);
    sleeper.start();
    //~ exception_free [5] if (n == 4) return;
    if (n == 5) return;
    System.out.println(10 / (n - 5));
  }
}
