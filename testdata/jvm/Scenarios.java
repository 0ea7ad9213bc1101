import org.sosy_lab.sv_benchmarks.Verifier;

/** One entry method for each behaviour that the runner must observe. */
class Scenarios {
  static int runs;

  static class Broken {
    static int value = 1 / runs;
  }

  static class Custom extends AssertionError {}

  static void divides() {
    int quotient = 10 / Verifier.nondetInt();
  }

  static void swallows() throws Exception {
    try {
      assert false;
    } catch (AssertionError swallowed) {
      new Custom();
      AssertionError.class.getConstructor(int.class).newInstance(1);
    }
  }

  static void assumes() {
    try {
      Verifier.assume(false);
    } finally {
      assert false;
    }
  }

  static void initializes() {
    try {
      runs = Broken.value;
    } catch (ExceptionInInitializerError swallowed) {
      runs = 1;
    }
  }

  static void counts() {
    assert runs++ == 0;
  }

  static void exits() {
    System.exit(3);
  }

  static void halts() {
    new AssertionError();
    Runtime.getRuntime().halt(0);
  }

  static void spins() {
    while (true) {
      System.out.println("more");
    }
  }

  static void drawsForEver() {
    while (Verifier.nondetInt() == 0) {}
  }

  static void drawsEachType(String[] args) {
    Verifier.nondetBoolean();
    Verifier.nondetByte();
    Verifier.nondetChar();
    Verifier.nondetShort();
    Verifier.nondetInt();
    Verifier.nondetLong();
    Verifier.nondetFloat();
    Verifier.nondetDouble();
    Verifier.nondetObject(String.class, Verifier::nondetString);
  }
}
