import org.sosy_lab.sv_benchmarks.Verifier;

// A method drains a field of an object.
class Tank {
  static boolean empty;

  static class Store {
    int level;

    boolean hasSome() {
      return level > 0;
    }

    void drain() {
      level--;
    }
  }

  public static void main(String[] args) {
    Store store = new Store();
    store.level = Verifier.nondetInt();
    while (store.hasSome()) store.drain();
    empty = true;
  }
}
