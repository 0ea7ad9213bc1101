import java.util.*;

class Main {
  static class Wild extends Random {
    public int nextInt(int bound) { return bound == 6 ? 0 : 7; }
  }

  public static void main(String[] args) {
    List<Integer> list = new LinkedList<>(List.of(1, 2, 3, 4, 5, 6));
    try {
      Collections.shuffle(list, new Wild());
    } catch (IndexOutOfBoundsException thrown) {
      //~ assertion_free [] assert !(thrown instanceof ArrayIndexOutOfBoundsException);
      //~ assertion_free [] assert list.get(0) == 6;
      assert thrown instanceof ArrayIndexOutOfBoundsException;
    }
  }
}
