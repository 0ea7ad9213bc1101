import java.util.*;

class Main {
  public static void main(String[] args) {
    //~ assertion_free [] Map<Integer, Integer> counts = new HashMap<>(2);
    Map<Integer, Integer> counts = new HashMap<>();
    counts.merge(2, 1, Integer::sum);
    counts.merge(1, 1, Integer::sum);
    int visits = 0;
    for (Integer key : counts.keySet()) {
      counts.merge(key, 1, Integer::sum);
      visits++;
    }
    assert visits == 2;
  }
}
