// Each task's successor links back to it, so only the first has no predecessor.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Task {
    Task before;
    Task after;
  }

  public static void main(String[] args) {
    Task first = new Task();
    for (int n = Verifier.nondetInt(); n > 0; n--) {
      Task at = first;
      while (at.after != null && Verifier.nondetBoolean()) at = at.after;
      Task added = new Task();
      added.after = at.after;
      added.before = at;
      //~ assertion_free [2, false] if (at.after != null) at.after.before = at;
      if (at.after != null) at.after.before = added;
      at.after = added;
    }
    for (Task at = first; at.after != null; at = at.after) {
      //~ exception_free [1] if (at.before.after != at) return;
      if (at != first && at.before.after != at) return;
      assert at.after.before == at;
    }
  }
}
