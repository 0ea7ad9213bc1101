import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

class Main {
  static final List<String> NAMES = new ArrayList<>(List.of("a", "b"));

  static void print() {
    Iterator<String> names;
    synchronized (NAMES) {
      names = NAMES.iterator();
      //~ exception_free [] } synchronized (NAMES) { while (names.hasNext()) System.out.println(names.next());
      while (names.hasNext()) System.out.println(names.next());
    }
  }

  public static void main(String[] args) {
    new Thread(Main::print).start();
    synchronized (NAMES) {
      NAMES.add("c");
    }
  }
}
