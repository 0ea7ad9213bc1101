import org.sosy_lab.sv_benchmarks.Verifier;

// The list may be read for ever.
class PollsList {
  static boolean done;
  static int sum;

  public static void main(String[] args) {
    java.util.LinkedList<Integer> items = new java.util.LinkedList<>();
    for (int i = 0; i < 3; i++) items.add(i);
    while (Verifier.nondetBoolean()) sum = items.get(1);
    done = true;
  }
}
