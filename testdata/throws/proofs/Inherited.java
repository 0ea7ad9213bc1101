package inherited;

import java.util.*;
import java.util.function.*;

/** Methods of the JDK that the library's types inherit, and that call the library in turn. */
public class Inherited {
  public static final class Bounded extends LinkedHashMap<String, String> {
    @Override protected boolean removeEldestEntry(Map.Entry<String, String> eldest) {
      throw new IllegalStateException();
    }

    //! new Bounded().callsHook();
    public void callsHook() { put("a", "b"); }
  }

  public static final class Dice extends Random {
    @Override protected int next(int bits) { throw new IllegalStateException(); }

    //! new Dice().rolls();
    public int rolls() { return nextInt(6); }
  }

  public interface Step extends Function<String, String> {}

  //! Inherited.callsDefault(it -> it);
  public static Object callsDefault(Step step) { return step == null ? null : step.andThen(null); }

  public interface Source extends Iterator<String> {
    @Override default String next() { throw new ArithmeticException(); }
  }

  //! Inherited.drains(() -> true);
  public static void drains(Source source) { if (source != null) source.forEachRemaining(it -> {}); }

  public interface Shape { int corners(); }

  public interface Round extends Shape {
    @Override default int corners() { throw new IllegalStateException(); }
  }

  //! Inherited.bySubinterface(new Round() {});
  public static int bySubinterface(Shape shape) { return shape == null ? 0 : shape.corners(); }

  public static final class Plain extends ArrayList<Object> {
    //= free
    public Object firstOrNull() { return isEmpty() ? null : get(0); }
  }

  public static final class Cursor {
    public final Iterator<String> names = new AbstractList<String>() {
      public int size() { return 1; }
      public String get(int index) { throw new ArithmeticException(); }
    }.iterator();

    //! new Cursor().advances();
    public String advances() { return names.next(); }
  }
}
