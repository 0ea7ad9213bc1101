import java.util.*;

class Main {
  public static void main(String[] args) {
    List<String> names = new ArrayList<>(List.of("x", "y", "z"));
    int visits = 0;
    for (String name : names) {
      visits++;
      //~ exception_free [] if (name.equals("x")) names.remove(name);
      if (name.equals("y")) names.remove(name);
    }
    //~ assertion_free [] assert visits == 3;
    assert visits == 2;
  }
}
