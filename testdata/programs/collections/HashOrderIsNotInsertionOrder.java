import java.util.*;

class Main {
  public static void main(String[] args) {
    Set<Integer> numbers = new HashSet<>();
    numbers.add(2);
    numbers.add(1);
    int first = numbers.iterator().next();
    //~ assertion_free [] assert first == 2;
    assert first == 1 || first == 2;
  }
}
