// The walk over a list ends.
class SumsList {
  static boolean done;
  static int sum;

  public static void main(String[] args) {
    java.util.LinkedList<Integer> items = new java.util.LinkedList<>();
    for (int i = 0; i < 3; i++) items.add(i);
    for (int item : items) sum += item;
    done = true;
  }
}
