// A constant format checks the number and the types of its arguments, and calls toString.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Share {
    final int parts;

    Share(int parts) {
      this.parts = parts;
    }

    public String toString() {
      return 12 / parts > 1 ? "large" : "small";
    }
  }

  public static void main(String[] args) {
    int count = Verifier.nondetInt();
    //~ exception_free [] String.format("%-8s|%5d|%.2f", "pens", count);
    //~ exception_free [] String.format("%-8s|%5d|%.2f", "pens", 1.5, count);
    //~ exception_free [] String.format("%-s|%5d|%.2f", "pens", count, 1.5);
    String.format("%-8s|%5d|%.2f", "pens", count, 1.5);
    //~ exception_free [] String.format("%2$s", new Share(1), new Share(0));
    String.format("%1$s", new Share(1), new Share(0));
    //~ assertion_free [] assert String.format("%3s%x", "a", 255).equals("a  ff");
    assert String.format("%3s%x", "a", 255).equals("  aff");
  }
}
