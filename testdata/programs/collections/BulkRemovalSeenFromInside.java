import java.util.*;

class Main {
  public static void main(String[] args) {
    List<Integer> list = new ArrayList<>(List.of(1, 2, 1));
    //~ assertion_free [] list.removeAll(Collections.unmodifiableList(list.subList(0, 1)));
    //~ assertion_free [] list.removeIf(x -> x == 1 && list.set(1, list.get(1) + 1) > 0);
    list.removeAll(List.of(1));
    assert list.size() == 1 && list.get(0) <= 3;
  }
}
