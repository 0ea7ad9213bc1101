import org.sosy_lab.sv_benchmarks.Verifier;

// The last unit never leaves.
class TankLeaksBack {
  static boolean empty;

  static class Store {
    int level;

    boolean hasSome() {
      return level > 0;
    }

    void drain() {
      if (level > 1) level--;
    }
  }

  public static void main(String[] args) {
    Store store = new Store();
    store.level = Verifier.nondetInt();
    while (store.hasSome()) store.drain();
    empty = true;
  }
}
