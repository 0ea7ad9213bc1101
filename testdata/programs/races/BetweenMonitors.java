// Each method is atomic, but two calls are not. The race also needs an input.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static final class Stock implements Runnable {
    private int units = 3;

    synchronized boolean has(int wanted) { return units >= wanted; }

    synchronized void take(int wanted) {
      if (units < wanted) throw new IllegalStateException();
      units -= wanted;
    }

    public synchronized void run() {
      if (has(2)) take(2);
    }
  }

  public static void main(String[] args) {
    Stock stock = new Stock();
    int wanted = Verifier.nondetInt();
    if (wanted < 1) return;
    new Thread(stock).start();
    //~ exception_free [2] {
    synchronized (stock) {
      if (stock.has(wanted)) stock.take(wanted);
    }
  }
}
