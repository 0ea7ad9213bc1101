package text;

import java.util.List;
import java.util.Objects;

/** Each comment at the end of a line names the category of what a call throws there. */
public final class Text {
  private Text() {}

  public static int larger(int a, int b) {
    return a > b ? a : b;
  }

  public static int lengthOrZero(String s) {
    return s == null ? 0 : s.length();
  }

  public static int share(int total, int parts) {
    return divide(total, parts);
  }

  public static int percent(int parts) {
    return divide(100, parts);
  }

  private static int divide(int total, int parts) {
    return total / parts; // accident
  }

  public static int length(String s) {
    return s.length(); // null_argument
  }

  public static int testedTooLate(String s) {
    int extra = s == null ? 1 : 0;
    return s.length() + extra; // accident
  }

  public static int checked(String s) {
    Objects.requireNonNull(s); // deliberate
    return s.length();
  }

  public static int positive(int n) {
    if (n <= 0) throw new IllegalArgumentException("not positive"); // deliberate
    return n;
  }

  /**
   * @throws IndexOutOfBoundsException if there is no such character
   */
  public static char letter(int i) {
    return "abc".charAt(i); // documented
  }

  public static int parse(int n) throws ArithmeticException {
    return 1 / n; // documented
  }

  public static int total(List<Integer> numbers) {
    int total = 0;
    if (numbers == null) return total;
    for (Object number : numbers) {
      if (number != null) total += (Integer) number; // raw_type
    }
    return total;
  }

  static int hidden(int n) {
    return 1 / n;
  }

  public enum Case { UPPER, LOWER }

  public static final class Part {
    private final int[] cells = new int[4];
    private int next;

    public char cut(String s, int i) {
      if (s == null) return ' ';
      return s.charAt(i); // accident
    }

    public void add(int cell) {
      cells[next] = cell;
      next = (next + 1) & 3;
    }
  }

  public static class Ratio {
    private int below = 1;

    public void setBelow(int below) {
      this.below = below;
    }

    public int of(int above) {
      return above / below; // accident
    }

    protected int twice(int n) {
      return 2 * n;
    }
  }
}
