// A change marks only the iterators that are still in use.
import java.util.*;

class Main {
  final List<Main> children = new ArrayList<>();

  int depth() {
    int depth = 0;
    //~ exception_free [["a", "b"]] for (Main child : children) { child.depth(); children.add(new Main()); }
    for (Main child : children) depth = Math.max(depth, child.depth());
    return depth + 1;
  }

  public static void main(String[] args) {
    Main root = new Main(), at = root;
    //~ exception_free [["a"]] Iterator<Main> early = root.children.iterator();
    Iterator<Main> early = null;
    for (String word : args) {
      Main child = new Main();
      at.children.add(child);
      if (word.isEmpty()) at = child;
      root.depth();
    }
    if (early != null && early.hasNext()) early.next();
  }
}
