import java.util.Arrays;

/** A thread that asks the library for too much memory ends before its write. */
class Main {
  static int[] table;

  public static void main(String[] args) throws InterruptedException {
    //~ exception_free [] Thread child = new Thread(() -> table = Arrays.copyOf(new int[1], Integer.MAX_VALUE));
    Thread child = new Thread(() -> table = Arrays.copyOf(new int[1], 100));
    child.start();
    child.join();
    System.out.println(table.length);
  }
}
