package callbacks;

import java.util.*;
import java.util.function.*;

public class Callbacks {
  public static final class Holder {
    private String value;
    private final String fixed;

    public Holder(String fixed) { this.fixed = fixed; }
    public void set(String value) { this.value = value; }

    //= free
    public int afterFinal(Runnable task) {
      if (task == null || fixed == null) return 0;
      task.run();
      return fixed.length();
    }

    //! Holder it = new Holder(""); it.set("a"); it.afterReentry(() -> it.set(null));
    public int afterReentry(Runnable task) {
      if (task == null || value == null) return 0;
      task.run();
      return value.length();
    }
  }

  public static final class Registry {
    private List<String> current;

    public void clear() { if (current != null) current.clear(); }

    //! Registry it = new Registry(); it.afterStoringFresh(it::clear);
    public String afterStoringFresh(Runnable task) {
      List<String> fresh = new ArrayList<>();
      fresh.add("a");
      current = fresh;
      if (task != null) task.run();
      return fresh.get(0);
    }
  }

  //= free
  public static void passesOn(Runnable task) { if (task != null) task.run(); }

  //! Callbacks.wraps(() -> { throw new ArithmeticException(); });
  public static void wraps(Runnable task) {
    try {
      if (task != null) task.run();
    } catch (ArithmeticException e) {
      throw new IllegalStateException();
    }
  }

  //! Callbacks.usesResult(() -> null);
  public static int usesResult(Supplier<String> source) { return source == null ? 0 : source.get().length(); }

  //! Callbacks.throwsGiven(new ArithmeticException());
  public static void throwsGiven(RuntimeException given) { if (given != null) throw given; }

  //! Callbacks.lendsArray(a -> a[0] = 0);
  public static int lendsArray(Consumer<int[]> user) {
    int[] divisors = {1};
    if (user != null) user.accept(divisors);
    return 8 / divisors[0];
  }

  //= free
  public static int oneArray(int[] a) { return a != null && a.length > 0 && a[0] != 0 ? 8 / a[0] : 0; }

  //! int[] a = {1}; Callbacks.aliasedArrays(a, a);
  public static int aliasedArrays(int[] a, int[] b) {
    if (a == null || b == null || a.length == 0 || b.length == 0 || a[0] == 0) return 0;
    b[0] = 0;
    return 8 / a[0];
  }

  //! Callbacks.covariantStore(new String[1]);
  public static void covariantStore(Object[] a) { if (a != null && a.length > 0) a[0] = 1; }
}
