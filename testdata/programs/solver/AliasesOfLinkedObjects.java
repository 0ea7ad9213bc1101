// No weight is negative, though parts of a subclass are also changed through an array.
// No run that tests a hash code can be confirmed, so the twins reach the search for lemmas, and its
// small simulated runs do not fail.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Part {
    int weight;
    Part next;
  }

  static class Spare extends Part {}

  public static void main(String[] args) {
    if (System.identityHashCode(args) == 7) return;
    Object[] shelf = {null};
    Part first = null;
    for (int n = Verifier.nondetInt(), made = 0; made < n; made++) {
      Part part = made % 2 == 0 ? new Part() : new Spare();
      part.weight = made;
      part.next = first;
      first = part;
      //~ assertion_free [50] if (shelf[0] instanceof Spare) ((Spare) shelf[0]).weight = made / 40 * -1;
      if (shelf[0] instanceof Spare) ((Spare) shelf[0]).weight = made / 40;
      shelf[0] = part;
    }
    for (Part at = first; at != null; at = at.next) assert at.weight >= 0;
  }
}
