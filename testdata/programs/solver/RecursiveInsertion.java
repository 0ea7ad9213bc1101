// A recursion keeps each key above that of its lower child.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Tree {
    final int key;
    Tree lower;
    Tree higher;

    Tree(int key) {
      this.key = key;
    }

    void add(int value) {
      //~ assertion_free [3, 1, 3] if (value <= key) {
      if (value < key) {
        if (lower == null) lower = new Tree(value);
        else lower.add(value);
      } else if (higher == null) {
        higher = new Tree(value);
      } else {
        higher.add(value);
      }
    }
  }

  public static void main(String[] args) {
    Tree root = new Tree(Verifier.nondetInt());
    for (int n = Verifier.nondetInt(); n > 0; n--) root.add(Verifier.nondetInt());
    for (Tree at = root; at.lower != null; at = at.lower) assert at.lower.key < at.key;
  }
}
