// An inner recursion calls a method whose earlier calls lie below it and have allocated.
//! assertion_free [5]
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Node {
    Node next;
    Node(Node next) { this.next = next; }
  }

  static Node list;

  static void outer(int k, int fuel) {
    list = new Node(list);
    if (k < 2) outer(k + 1, fuel);
    else if (k == 2) inner(fuel);
  }

  static void inner(int fuel) {
    if (fuel <= 0) return;
    inner(fuel - 1);
    outer(7, fuel);
  }

  public static void main(String[] args) {
    outer(0, Verifier.nondetInt());
    assert list.next.next.next == null;
  }
}
