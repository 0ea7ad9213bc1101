// A tested field of a summary is known until a write that may reach it.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Link { Link next; int uses; }

  public static void main(String[] args) {
    Link first = new Link();
    while (Verifier.nondetBoolean()) {
      Link link = new Link();
      link.next = first;
      first = link;
    }
    Link at = first;
    while (at.next != null && Verifier.nondetBoolean()) at = at.next;
    if (at.next != null) {
      //~ exception_free [true, false, false] first.next = null;
      first.uses = 0;
      at.next.uses++;
    }
  }
}
