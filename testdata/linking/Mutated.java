import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** The originals of the mutation test: many kinds of constants, attributes and instructions. */
public class Mutated {
  static final long WIDE = 1L << 40;
  static final String TEXT = "caf\u00e9 \0 \ud800";
  static double total = 0.5;

  @interface Note {
    int[] values();

    Colour colour() default Colour.RED;
  }

  enum Colour { RED, GREEN }

  sealed interface Shape permits Square, Blob {
    default int corners() {
      return hidden() + 1;
    }

    private int hidden() {
      return 3;
    }
  }

  record Square(int side, String name, double weight) implements Shape {}

  @Note(values = {1, 2})
  static non-sealed class Blob extends ArrayList<String> implements Shape, Comparable<Blob> {
    private byte mass;

    @Override
    public int corners() {
      return Shape.super.corners() + super.size() + mass++;
    }

    @Override
    public synchronized int compareTo(Blob other) {
      return mass < other.mass ? -1 : 1;
    }
  }

  static class Numbers {
    static long mix(int i, long l, float f, double d) {
      long[][] grid = new long[2][3];
      for (int k = 0; k < i; k += 300) grid[k & 1][k % 3] += l >>> k;
      char[] letters = {'a', (char) i};
      letters[0]++;
      return f < d || l == WIDE ? (long) (f * -d) : grid[1][2] / (short) i;
    }

    static int choose(int key) {
      switch (key) {
        case 1: key++;
        case 2: return key;
        case 3: break;
      }
      return switch (key) { case -1000 -> 1; case 1000 -> 2; default -> 0; };
    }
  }

  static class Handlers {
    static int guard(Object lock, AutoCloseable resource) throws Exception {
      try (resource) {
        synchronized (lock) {
          if (lock instanceof String text) return text.length();
          throw new IllegalStateException(lock == null ? "none" : "some");
        }
      } catch (ArithmeticException | ClassCastException caught) {
        return -1;
      } finally {
        total++;
      }
    }
  }

  static class Dynamic {
    int offset;

    String run(long captured, Colour colour) {
      IntUnaryOperator shift = x -> (int) (x + offset + captured);
      Supplier<List<String>> maker = Blob::new;
      Supplier<Integer> size = maker.get()::size;
      return TEXT + shift.applyAsInt(size.get()) + colour + 1.5f + int[].class;
    }
  }

  public static void main(String[] args) {
    Shape shape = args.length > 0 ? new Square(2, args[0], total) : new Blob();
    assert shape.corners() > 0 : "flat";
    switch (args[0]) {
      case "a" -> new Blob().mass = 1;
      default -> System.out.println(Numbers.choose(Colour.valueOf(args[1]).ordinal()));
    }
  }
}
