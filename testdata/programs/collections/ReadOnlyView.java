import java.util.*;

class Main {
  public static void main(String[] args) {
    List<Integer> source = new ArrayList<>();
    List<Integer> view = Collections.unmodifiableList(source);
    //~ exception_free [] view.add(4);
    source.add(4);
    //~ assertion_free [] assert view.isEmpty();
    assert view.get(0) == 4;
  }
}
