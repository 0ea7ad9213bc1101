import java.util.concurrent.*;

class Main {
  static volatile String phase = "first";

  public static void main(String[] args) throws Exception {
    //~ exception_free [] CyclicBarrier barrier = new CyclicBarrier(2, () -> phase = null);
    //~ exception_free [] CyclicBarrier barrier = new CyclicBarrier(0);
    CyclicBarrier barrier = new CyclicBarrier(2, () -> phase = "second");
    FutureTask<Integer> other = new FutureTask<>(barrier::await);
    new Thread(other).start();
    int index = barrier.await();
    assert index < 2 && other.get() < 2;
    System.out.println(phase.length());
  }
}
