import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** Methods whose IR the tests inspect, and whose class file they damage. */
public class Shapes implements Cloneable {
  boolean flag;
  byte small;
  long total;

  Shapes(int start) {
    this(start > 0 ? "positive" : null, new long[] {start});
  }

  Shapes(String name, long[] starts) {
    total = starts[0];
  }

  public static void main(String[] args) {}

  static int nestedLoops(int[] values, int limit) {
    int sum = 0;
    for (int i = 0; i < limit; i++) {
      int dead = 0;
      for (int j = 0; j < limit; j++) {
        if (values[j] > i) dead = j;
      }
      sum += i;
    }
    return sum;
  }

  void narrowStores(boolean given, byte[] bytes, boolean[] flags, int wide) {
    flag = given ^ wide > 0;
    flags[0] = flag & flags[1];
    bytes[0] = small;
    small = (byte) wide;
  }

  int ownAndFresh(Shapes other) {
    return "text".length() + new int[1].length + small + other.small;
  }

  static int locked(Object lock, int[] values) {
    synchronized (lock) {
      synchronized (values) {
        if (values[0] > 0) return values[1];
      }
    }
    return 0;
  }

  static void asserts(int a, int b) {
    assert a > 0 || b > 0 : "neither";
    if (a == b) throw new AssertionError();
  }

  static boolean less(double a, float b, long c) {
    return a < b && c > 0;
  }

  Object mixed(Object value, double scale) throws CloneNotSupportedException {
    List<Object> list = new ArrayList<>(value == null ? 1 : 2);
    Number number = scale > 1 ? (Number) Integer.valueOf(1) : (Number) Double.valueOf(scale);
    try {
      switch (number.intValue()) {
        case 1:
        case 2:
          list.add(new long[2][3]);
          break;
        case 900:
          total += (long) scale << 3;
          break;
        default:
          IntSupplier size = () -> list.size();
          return value + ":" + size.getAsInt();
      }
    } catch (IllegalStateException | ArithmeticException e) {
      throw new IllegalArgumentException(e);
    } finally {
      small++;
    }
    return value instanceof String[] ? ((String[]) value)[0] : super.clone();
  }
}
