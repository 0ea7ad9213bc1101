// Only the last stop has no successor, and no time is beyond it.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Stop {
    long time;
    Stop later;

    Stop(long time, Stop later) {
      this.time = time;
      this.later = later;
    }
  }

  static void schedule(Stop first, long time) {
    Stop at = first;
    //~ exception_free [1, 9223372036854775807] while (at.time <= time) at = at.later;
    while (at.time < time) at = at.later;
    //~ exception_free [2, 5, 9] at.later = new Stop(time, at.later);
    at.later = new Stop(at.time, at.later);
    at.time = time;
  }

  public static void main(String[] args) {
    Stop first = new Stop(Long.MAX_VALUE, null);
    for (int n = Verifier.nondetInt(); n > 0; n--) schedule(first, Verifier.nondetLong());
  }
}
