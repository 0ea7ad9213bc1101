// Suppliers and toString may or may not run, and only a supplier's exception gets out.
import java.util.logging.ConsoleHandler;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static final Logger LOG = Logger.getLogger(Main.class.getName());
  static boolean shown;

  static class Order {
    @Override public String toString() {
      shown = true;
      throw new IllegalStateException();
    }
  }

  public static void main(String[] args) {
    int parts = Verifier.nondetInt();
    //~ exception_free [0] LOG.info(() -> "each gets " + 100 / parts);
    LOG.info(() -> "each gets " + (parts == 0 ? 0 : 100 / parts));
    //~ assertion_free [1] LOG.log(Level.FINE, "{0}", new Order()); assert shown;
    //~ assertion_free [1] LOG.log(Level.INFO, "{0}", new Order()); assert !shown;
    LOG.log(Level.WARNING, "{0} of {1}", new Object[] {new Order(), parts});
    LOG.log(Level.FINE, "failed", new IllegalArgumentException("why", new java.io.IOException()));
    //~ exception_free [1] LOG.log(LOG.getLevel(), "again");
    LOG.log(Level.parse("FINE"), "again");
    Handler handler = new ConsoleHandler();
    handler.setFormatter(new SimpleFormatter());
    //~ exception_free [1] handler.setLevel(null);
    handler.setLevel(Level.OFF);
    LOG.addHandler(handler);
    System.Logger platform = System.getLogger("orders");
    //~ exception_free [1] platform.log(System.Logger.Level.ERROR, new Order());
    platform.log(System.Logger.Level.DEBUG, "{0}", new Order());
  }
}
