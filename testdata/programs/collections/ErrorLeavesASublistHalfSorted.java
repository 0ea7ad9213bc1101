import java.util.*;

// release: 25
class Main {
  static int calls;

  static int compare(Integer left, Integer right) {
    //~ assertion_free [] if (++calls == 3) throw new Error();
    calls = 0;
    return Integer.compare(left, right);
  }

  public static void main(String[] args) {
    List<Integer> list = new ArrayList<>(List.of(2, 1, 3));
    try {
      list.subList(0, 3).sort(Main::compare);
    } catch (Error thrown) {
      assert calls == 0 || list.get(0) == 2;
    }
  }
}
