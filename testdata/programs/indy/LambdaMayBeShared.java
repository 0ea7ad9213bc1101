// The JVM may make a lambda that captures nothing only once.
// unproven: whether two evaluations give one object is up to the JVM
import java.util.function.Supplier;

class Main {
  public static void main(String[] args) {
    Supplier<Runnable> maker = () -> () -> {};
    //~ assertion_free [] assert maker.get() != maker.get();
    assert maker.get() == maker.get();
  }
}
