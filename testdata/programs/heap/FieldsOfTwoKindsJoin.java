// Two classes have an int and a reference in the same slot, and their objects meet.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Counted { int count; }
  static class Named { Object name; }

  static void nothing() {}

  static Counted counted() {
    nothing();
    Counted made = new Counted();
    made.count = Verifier.nondetInt();
    return made;
  }

  static Named named() {
    nothing();
    Named made = new Named();
    if (Verifier.nondetBoolean()) made.name = "x";
    return made;
  }

  public static void main(String[] args) {
    Object either;
    if (Verifier.nondetBoolean()) {
      Counted counted = counted();
      counted.count = Verifier.nondetInt();
      either = counted;
    } else {
      Named named = named();
      named.name = Verifier.nondetString();
      either = named;
    }
    //~ assertion_free [true] assert either.hashCode() != either.hashCode();
    assert either != null;
  }
}
