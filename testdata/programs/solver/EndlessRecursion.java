// A call that is back at its own start never returns, unless it makes a choice or an error is caught.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int rounds;

  static int follow(int link, int product) {
    //~ assertion_free [7] if (link == 7) return ++rounds > 3 ? -1 : follow(link, product);
    //~ assertion_free [7, false, true] if (link == 7) return Verifier.nondetBoolean() ? 0 : follow(link, product) - 1;
    //~ assertion_free [7] if (link == 7) try { return follow(link, product); } catch (StackOverflowError e) { return -1; }
    if (link == 7) return follow(link, product);
    return link < 1 || link > 5 ? product : follow(link - 1, product * link);
  }

  public static void main(String[] args) {
    int link = Verifier.nondetInt();
    int product = follow(link, 1);
    assert product > 0 && (product & 15) != 4;
  }
}
