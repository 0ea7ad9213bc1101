// unproven: the JDK does not promise that a race shows the fields of its objects
import java.util.*;

class Main {
  static Map.Entry<String, String> entry;

  public static void main(String[] args) {
    new Thread(() -> entry = new AbstractMap.SimpleImmutableEntry<>("a", "b")).start();
    Map.Entry<String, String> seen = entry;
    if (seen != null) System.out.println(seen.getKey().length());
  }
}
