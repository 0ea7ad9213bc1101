import java.util.*;

class Main {
  public static void main(String[] args) {
    PriorityQueue<Integer> waiting = new PriorityQueue<>(Comparator.reverseOrder());
    waiting.add(3);
    //~ exception_free [] waiting.add(null);
    waiting.add(8);
    waiting.add(5);
    //~ assertion_free [] assert waiting.poll() == 3;
    assert waiting.poll() == 8;
  }
}
