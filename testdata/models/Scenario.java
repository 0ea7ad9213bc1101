import java.util.*;

/**
 * A seeded sequence of library calls. A JVM records what it sees: results, exceptions and
 * callbacks. The models then run the same sequence, and one of their ways must see the same.
 */
abstract class Scenario {
  private static final Error MISMATCH = new Error();

  private static final String[] LOCALES = {
    "en-US", "de-DE", "tr-TR", "ar-EG", "th-TH-u-nu-thai", "ja-JP-u-ca-japanese", "fr-CH"
  };
  private static final String[] ZONES = {"UTC", "Pacific/Apia", "America/Sao_Paulo", "Asia/Kathmandu", "EST"};

  private static StringBuilder record;
  private static String[] expected;
  private static int seen;
  private static long state;

  private static int countdown;
  private static int kind;

  /** Creates the objects under test. */
  abstract void start();

  /** Offers each call through {@link #now}. */
  abstract void step() throws Exception;

  /** Shows the state after a call. */
  void show() {}

  int length() { return 10; }

  final String record(int seed) {
    record = new StringBuilder();
    // The models must allow for any defaults.
    Locale.setDefault(Locale.forLanguageTag(LOCALES[seed % LOCALES.length]));
    TimeZone.setDefault(TimeZone.getTimeZone(ZONES[seed % ZONES.length]));
    run(seed);
    return record.toString();
  }

  /** Returns -1 if it sees the whole record, or else how many items of it. */
  final int replay(int seed, String text) {
    expected = decode(text);
    try {
      run(seed);
    } catch (Error mismatch) {
      if (mismatch != MISMATCH) throw mismatch;
      return seen;
    }
    return -1;
  }

  private void run(int seed) {
    state = seed * 0x9E3779B97F4A7C15L + 1;
    kind = pick(5);
    try {
      start();
    } catch (RuntimeException thrown) {
      see(thrown.getClass().getName());
      return;
    }
    for (int i = length(); i > 0; i--) {
      countdown = pick(150);
      try {
        while (countdown >= 0) step();
      } catch (Exception thrown) {
        see(thrown.getClass().getName());
      }
      try {
        show();
      } catch (RuntimeException thrown) {
        see(thrown.getClass().getName());
      }
    }
    see("end");
  }

  final boolean now(String call) {
    if (countdown-- != 0) return false;
    see(call);
    return true;
  }

  static int pick(int bound) {
    state = state * 6364136223846793005L + 1442695040888963407L;
    return (int) (state >>> 33) % bound;
  }

  static boolean flip() { return pick(2) == 0; }

  /** Mostly small, and sometimes negative or extreme. */
  static int index() {
    int choice = pick(24);
    return choice == 0 ? Integer.MIN_VALUE : choice == 1 ? -1 : choice == 2 ? 9 : pick(4);
  }

  /** Mostly of the run's one kind, and sometimes null or of another. */
  final Object element() {
    int choice = pick(30);
    int value = pick(6);
    if (choice == 0) return null;
    int chosen = choice == 1 ? pick(5) : kind;
    return chosen < 2 ? (Object) value : chosen == 2 ? "s" + value : new Item(value);
  }

  final Object[] elements() {
    Object[] all = new Object[pick(5)];
    for (int i = 0; i < all.length; i++) all[i] = element();
    return all;
  }

  final Collection<Object> collection() {
    int choice = pick(20);
    if (choice == 0) return null;
    return choice < 12 ? Arrays.asList(elements()) : new LinkedList<>(Arrays.asList(elements()));
  }

  static int id(Object value) {
    if (value instanceof Item) return 100 + ((Item) value).value;
    if (value instanceof Integer) return (Integer) value;
    return value instanceof String ? ((String) value).hashCode() : value == null ? -1 : -2;
  }

  /** A callback, which sometimes throws. */
  static int called(Object value) {
    see("called");
    see(value);
    if (pick(25) == 0) throw new ArithmeticException();
    return id(value);
  }

  static Comparator<Object> order() {
    int choice = pick(4);
    if (choice < 2) return null;
    if (choice == 2) return Collections.reverseOrder();
    return (left, right) -> {
      see(id(left) * 1000 + id(right));
      return id(left) % 3 - id(right) % 3;
    };
  }

  static void see(boolean value) { see(value ? 1 : 0); }
  static void see(double value) { see(Double.doubleToLongBits(value)); }

  static void see(long value) {
    if (expected == null) see("#" + value);
    else if (seen < expected.length && expected[seen].startsWith("#")
        && Long.parseLong(expected[seen].substring(1)) == value) seen++;
    else throw MISMATCH;
  }

  static void see(Object value) {
    if (value instanceof Object[]) {
      see(((Object[]) value).length);
      for (Object element : (Object[]) value) see(element);
    } else if (value instanceof int[]) {
      see(((int[]) value).length);
      for (int element : (int[]) value) see(element);
    } else if (value instanceof Map.Entry) {
      see(((Map.Entry<?, ?>) value).getKey());
      see(((Map.Entry<?, ?>) value).getValue());
    } else if (value instanceof Long) {
      see(((Long) value).longValue());
    } else if (value instanceof Enum) {
      see(((Enum<?>) value).name());
    } else if (!(value instanceof String)) {
      see(id(value));
    } else if (expected == null) {
      encode((String) value);
    } else if (seen < expected.length && expected[seen].equals(value)) {
      seen++;
    } else {
      throw MISMATCH;
    }
  }

  /** Sees the text, and gives the JVM's, which a model may have left open. */
  static String recorded(String text) {
    see(text);
    return expected == null ? text : expected[seen - 1];
  }

  /** Items end with a tab. A character that is not plain is a backslash and four hex digits. */
  private static void encode(String item) {
    for (char c : item.toCharArray()) {
      if (c >= ' ' && c <= '~' && c != '\\') record.append(c);
      else record.append('\\').append(Integer.toHexString(0x10000 + c).substring(1));
    }
    record.append('\t');
  }

  private static String[] decode(String text) {
    String[] items = text.split("\t");
    for (int i = 0; i < items.length; i++) {
      for (int at = items[i].indexOf('\\'); at >= 0; at = items[i].indexOf('\\', at + 1)) {
        char c = (char) Integer.parseInt(items[i].substring(at + 1, at + 5), 16);
        items[i] = items[i].substring(0, at) + c + items[i].substring(at + 5);
      }
    }
    return items;
  }

  enum Color { RED, GREEN { }, BLUE }

  /** An element that shows each call of its methods. */
  static final class Item implements Comparable<Item> {
    final int value;

    Item(int value) { this.value = value; }

    @Override public boolean equals(Object other) {
      see("equals " + value + " " + id(other));
      return other instanceof Item && ((Item) other).value == value;
    }

    @Override public int hashCode() {
      see("hashCode " + value);
      return value % 4;
    }

    @Override public int compareTo(Item other) {
      see("compareTo " + value + " " + id(other));
      return value - other.value;
    }

    @Override public String toString() {
      see("toString " + value);
      return "i" + value;
    }
  }
}
