package shop;

import java.io.IOException;
import java.io.Reader;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Arguments of each kind, and what javac makes of them. */
public final class Values {
  private Values() {}

  public static String middle(String text, int from, int count) {
    if (text == null || from < 0 || count < 0 || from > text.length()) return "";
    if (text.length() <= from + count) return text.substring(from);
    return text.substring(from, from + count); // shown
  }

  public static char[] room(String text, int count) {
    if (text == null || count <= 0 || text.length() < 3) return null;
    return new char[text.length() * count]; // shown
  }

  public static void solved(int x, long y) {
    if (3 * x + 11 == 70_001 && y == x - 5) throw new IllegalStateException(); // shown
  }

  public static void narrow(byte b, short s, float f, double d) {
    if (b == -7 && s == 300 && f != f && d < 0) throw new IllegalStateException(); // shown
  }

  public static void escapes(String text, char c) {
    if ("\\u0041\"\n".equals(text) && c == '\'') throw new IllegalStateException(); // shown
    if (("\ud83d" + "\\\u00e9").equals(text)) throw new IllegalArgumentException(); // shown
  }

  public static int block(byte[] bytes) {
    if (bytes == null || bytes.length != 200) return 0;
    return bytes[200]; // shown
  }

  public static int cell(int[][] rows) {
    if (rows == null || rows.length == 0 || rows[0] == null) return 0;
    return rows[0][0]; // shown
  }

  public static void store(Object[] cells) {
    if (cells != null && cells.length > 0) cells[0] = 1.5; // shown
  }

  public static int size(Object any) {
    return any.hashCode(); // shown with null
  }

  public static int size(CharSequence text) {
    return text.length(); // shown with null
  }

  public static int size(String text) {
    return text.length(); // shown with null
  }

  public static int size(String... texts) {
    return texts.length; // shown with null
  }

  public static void pick(Object any) {
    if (any instanceof String) throw new IllegalStateException(); // shown
    if (any instanceof long[]) throw new IllegalArgumentException(); // shown
  }

  public static void pick(String text) {}

  public static <T extends Comparable<? super T>> boolean isLess(T a, T b) {
    return a != null && b != null && a.compareTo(b) < 0; // shown
  }

  public static <T extends Collection<?>> T filled(T items) {
    if (items != null && items.size() == 2) throw new IllegalArgumentException(); // shown
    return items;
  }

  public static int share(List<Integer> parts) {
    if (parts == null || parts.isEmpty() || !(((List<?>) parts).get(0) instanceof Integer)) return 0;
    int part = parts.get(0);
    return 100 / part; // shown
  }

  public static void lookUp(Map<String, String> map) {
    if (map != null && map.containsKey("key")) throw new IllegalStateException(); // shown
  }

  public static Object first(Iterator<?> items) {
    return items == null ? null : items.next(); // shown
  }

  public static void read(Reader in) throws IOException {
    if (in != null && in.read() == '#') throw new IllegalStateException(); // shown
  }

  public static <E extends Enum<E>> void kind(Class<E> type) {
    if (type == Size.class) throw new IllegalStateException(); // shown
  }

  public enum Size {
    SMALL,
    LARGE {
      @Override
      public int parts() { return 0; }
    };

    public int parts() { return 1; }

    public int share() {
      return 6 / parts(); // shown
    }
  }
}
