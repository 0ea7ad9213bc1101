import java.util.*;

class Main {
  static class Evens extends AbstractList<Integer> {
    //~ assertion_free [] public int size() { return 2; }
    public int size() { return 3; }
    public Integer get(int index) { return 2 * index; }
  }

  public static void main(String[] args) {
    List<Integer> evens = new Evens();
    assert evens.contains(4);
    //~ exception_free [] evens.clear();
    evens.isEmpty();
  }
}
