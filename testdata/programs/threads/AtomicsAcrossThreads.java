import java.util.concurrent.atomic.*;

class Main {
  public static void main(String[] args) throws Exception {
    AtomicInteger turn = new AtomicInteger();
    AtomicReference<String> name = new AtomicReference<>("none");
    AtomicIntegerArray hits = new AtomicIntegerArray(2);
    LongAdder total = new LongAdder();
    Runnable work = () -> {
      hits.incrementAndGet(turn.updateAndGet(last -> (last + 1) & 1));
      //~ exception_free [] name.compareAndSet("none", null);
      name.compareAndSet("none", "some");
      total.increment();
    };
    Thread other = new Thread(work);
    other.start();
    work.run();
    other.join();
    //~ assertion_free [] assert total.sum() < 2;
    System.out.println(name.get().length() + hits.toString() + total.sum());
  }
}
