import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Tree { Tree left; int weight = 1; }

  static Tree build(int depth) {
    Tree tree = new Tree();
    if (depth > 0) {
      tree.left = build(depth - 1);
      //~ exception_free [20] if (depth == 20) tree.left.weight = 0;
      if (depth == 20) tree.left.weight = 2;
    }
    return tree;
  }

  public static void main(String[] args) {
    for (Tree at = build(Verifier.nondetInt() & 63); at != null; at = at.left) {
      System.out.println(1 / at.weight);
    }
  }
}
