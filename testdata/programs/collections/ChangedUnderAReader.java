import java.util.*;

class Main {
  static final ArrayList<Object> list = new ArrayList<>();
  static Object last;

  /** Empties the list that is being searched, after moving it to a new array if it is told to. */
  record Meddler(boolean moves) {
    public boolean equals(Object other) {
      last = other;
      if (moves) list.ensureCapacity(100);
      list.clear();
      return other == "b";
    }
  }

  public static void main(String[] args) {
    list.add("a");
    list.add("b");
    try {
      //~ assertion_free [] list.indexOf(new Meddler(false)); assert last != null;
      //~ assertion_free [] list.indexOf(new Meddler(true)); assert last != "b";
      //~ assertion_free [] assert list.indexOf(new Meddler(true)) < list.size();
      assert list.indexOf(new Meddler(true)) >= -1;
    } catch (RuntimeException thrown) {
      return;
    }
    assert last == null || last instanceof String;
  }
}
