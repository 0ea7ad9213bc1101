// A recursion comes back to a method that is also on the stack below it.
//! assertion_free [77]
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Node {
    Node next;
    Node(Node next) { this.next = next; }
  }

  static Node list;
  static int depth;

  static void grow(int k, Node rest, int fuel) {
    Node node = new Node(rest);
    if (k < 100) remember(k + 1, node, fuel);
  }

  static void remember(int k, Node node, int fuel) {
    depth = k;
    list = node;
    again(fuel);
  }

  static void again(int fuel) {
    if (fuel > 0) grow(depth, list, fuel - 1);
  }

  public static void main(String[] args) {
    grow(0, null, Verifier.nondetInt());
    assert depth != 78;
  }
}
