import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Deque<String> jobs = new ArrayDeque<>();
    for (int i = 0; i < 100 && Verifier.nondetBoolean(); i++) jobs.push("job");
    //~ exception_free [] do jobs.pop().length(); while (!jobs.isEmpty());
    while (!jobs.isEmpty()) jobs.pop().length();
    //~ assertion_free [] assert jobs.peek() != null;
    assert jobs.peek() == null;
  }
}
