import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static final class Stack {
    private final int[] items;
    private int count;

    Stack(int capacity) {
      items = new int[capacity];
    }

    synchronized void push(int item) throws InterruptedException {
      //~ exception_free [1] while (count > items.length) wait();
      while (count == items.length) wait();
      items[count++] = item;
      notifyAll();
    }

    synchronized int pop() throws InterruptedException {
      //~ exception_free [1] if (count < 0) wait();
      while (count == 0) wait();
      notifyAll();
      return items[--count];
    }
  }

  public static void main(String[] args) throws InterruptedException {
    Stack stack = new Stack(Math.max(1, Math.min(Verifier.nondetInt(), 50)));
    new Thread(() -> {
      try {
        for (int i = 0; i < 3; i++) stack.push(i);
      } catch (InterruptedException e) {
        return;
      }
    }).start();
    for (int i = 0; i < 3; i++) System.out.println(stack.pop());
  }
}
