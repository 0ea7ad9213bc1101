package shop;

import java.util.Comparator;
import java.util.function.Function;

/** Receivers, and the client's own classes. */
public class Basket extends Counter {
  private final int limit;
  private boolean isClosed;

  private Basket(int limit) { this.limit = limit; }

  public static Builder builder() { return new Builder(); }

  public void close() { isClosed = true; }

  public int average() {
    if (isClosed) throw new IllegalStateException(); // shown
    return 100 / limit; // shown
  }

  public static final class Builder {
    private int limit = 5;

    Builder() {}

    public Builder limit(int limit) {
      this.limit = limit;
      return this;
    }

    public Basket build() { return new Basket(limit); }
  }

  public class Line {
    public Line(int count) {
      if (count == 17) throw new IllegalArgumentException(); // shown
    }
  }

  public interface Price {
    int cents(String item);
  }

  public interface Stock<T> {
    T item();

    boolean isEmpty();

    default void take() {
      if (isEmpty()) throw new IllegalStateException(); // shown
    }
  }

  public static int perCent(Price price) {
    return price == null ? 0 : 100 / price.cents("a"); // shown
  }

  public static void label(Function<String, String> names) {
    if (names != null && "sale".equals(names.apply("a"))) throw new IllegalStateException(); // shown
  }

  public static void order(Comparator<String> order) {
    if (order != null && order.compare("a", "b") == 0) throw new IllegalStateException(); // shown
  }

  public abstract static class Rule {
    protected Rule(int rank) {
      if (rank < 0) throw new IllegalArgumentException(); // shown
    }

    protected abstract int weight();

    public final int share() {
      return 10 / weight(); // shown
    }

    protected char initial(String name) {
      return name == null ? ' ' : name.charAt(0); // shown
    }

    protected static int half(int[] cells) {
      return cells == null ? 0 : cells[cells.length / 2]; // shown
    }

    public void compare(Rule other) {
      // Each anonymous class is another class.
      if (other != null && other != this && other.getClass() == getClass()) {
        throw new IllegalStateException(); // never
      }
    }
  }

  public static class Box<T> {
    public Box() {}

    public void put(T item) {
      if (item instanceof Integer) throw new IllegalArgumentException(); // shown
    }
  }

  public static class TextBox extends Box<String> {
    public TextBox() {}
  }
}

class Counter {
  public int count(int step) {
    return 7 % step; // shown
  }
}
