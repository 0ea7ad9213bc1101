package captures;

import java.util.*;
import java.util.function.*;

/** Objects that a method makes, and that other code then reaches by another name. */
public class Captures {
  //! Captures.lendsLambda(Runnable::run);
  public static int lendsLambda(Consumer<Runnable> user) {
    int[] divisors = {1};
    if (user != null) user.accept(() -> divisors[0] = 0);
    return 8 / divisors[0];
  }

  //! Captures.lendsMethodReference(Runnable::run);
  public static String lendsMethodReference(Consumer<Runnable> user) {
    List<String> names = new ArrayList<>();
    names.add("a");
    if (user != null) user.accept(names::clear);
    return names.get(0);
  }

  public static final class Pending {
    private Runnable action;

    public void fire() { if (action != null) action.run(); }

    //! Pending it = new Pending(); it.storesLambda(it::fire);
    public int storesLambda(Runnable task) {
      int[] divisors = {1};
      action = () -> divisors[0] = 0;
      if (task != null) task.run();
      return 8 / divisors[0];
    }
  }

  public static final class Buffers {
    private List<String> front = new ArrayList<>();
    private List<String> back = new ArrayList<>();

    public void flip() { back = front; }

    //! Buffers it = new Buffers(); it.clearsByOtherName(it::flip);
    public String clearsByOtherName(Runnable task) {
      List<String> fresh = new ArrayList<>();
      fresh.add("a");
      front = fresh;
      if (task != null) task.run();
      if (fresh.isEmpty()) return "";
      back.clear();
      return fresh.get(0);
    }
  }

  public static final class Attempt {
    private RuntimeException failure;

    public void run(Runnable task) {
      try {
        if (task != null) task.run();
      } catch (RuntimeException e) {
        failure = e;
      }
    }

    //! Attempt it = new Attempt(); it.run(() -> { throw new ArithmeticException(); }); it.throwsKept();
    public void throwsKept() { if (failure != null) throw failure; }
  }

  //! Captures.changesKey(new ArrayList<>());
  public static int changesKey(List<String> key) {
    if (key == null) return 0;
    Map<Object, String> names = new HashMap<>();
    names.put(key, "a");
    key.add("b");
    return names.get(key).length();
  }
}
