// A nestmate needs no `setAccessible`, and a method reference hides no reflection.
// twin fails: Nestmate.<init>: uses reflection
// twin fails: Nestmate.share: uses reflection
// twin fails: Bag.put: any subtype
// twin throws: Nestmate it = new Nestmate(); Nestmate.Mate.visit(it); it.share();
// twin throws: Bag it = new Bag(); Bag.visit(it); it.put(1);
import java.lang.reflect.Method;
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Nestmate {
  private int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  private void clear() {
    parts = 0;
  }
  @Verify int share() {
    return 10 / parts;
  }
  interface Invoker {
    Object invoke(Object receiver) throws Exception;
  }
  static class Mate {
    static void visit(Nestmate victim) throws Exception {
      Method clear = Nestmate.class.getDeclaredMethod("clear");
      Invoker invoker = clear::equals; // twin: Invoker invoker = clear::invoke;
      invoker.invoke(victim);
    }
  }
}

class Bag {
  private Object[] items = new Object[1];
  static void visit(Bag victim) throws Exception {
    Bag.class.getDeclaredField("items"); // twin: Bag.class.getDeclaredField("items").set(victim, new String[1]);
  }
  @Verify void put(Object item) {
    if (items != null && items.length > 0) items[0] = item;
  }
}
