// unproven: a HashMap that threads change without a lock may throw
import java.util.HashMap;
import java.util.Map;

class Main {
  public static void main(String[] args) {
    Map<String, String> names = new HashMap<>();
    new Thread(() -> names.put("a", "first")).start();
    names.put("b", "second");
  }
}
