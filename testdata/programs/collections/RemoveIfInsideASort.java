// A removeIf that removes nothing leaves a sort that is under way with the list's own cells.
import java.util.*;

class Main {
  public static void main(String[] args) {
    List<Integer> numbers = new ArrayList<>(Arrays.asList(2, 1));
    numbers.sort((left, right) -> {
      numbers.removeIf(number -> number < 0);
      return left - right;
    });
    //~ assertion_free [] assert numbers.get(0) == 2;
    assert numbers.get(0) == 1;
  }
}
