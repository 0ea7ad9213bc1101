import java.util.*;

class Main {
  public static void main(String[] args) {
    TreeSet<Object> set = new TreeSet<>(List.of(5));
    //~ exception_free [] set.headSet(2, true).floor(null);
    //~ exception_free [] set.headSet(2, true).ceiling("a");
    assert set.headSet(7, true).floor(6).equals(5);
  }
}
