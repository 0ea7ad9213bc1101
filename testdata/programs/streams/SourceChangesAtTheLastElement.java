import java.util.*;
import java.util.stream.*;

class Main {
  public static void main(String[] args) {
    List<Integer> list = new ArrayList<>(List.of(1, 2));
    //~ exception_free [] list.stream().anyMatch(x -> list.add(3));
    //~ exception_free [] list.stream().filter(x -> list.remove(x)).findFirst();
    //~ exception_free [] list.stream().limit(1).forEach(x -> list.add(3));
    //~ exception_free [] list.stream().takeWhile(x -> !list.add(3)).count();
    //~ exception_free [] list.stream().mapToInt(x -> x == 2 && list.add(3) ? 1 : 0).toArray();
    list.stream().anyMatch(x -> x > 0);
    list.add(3);
  }
}
