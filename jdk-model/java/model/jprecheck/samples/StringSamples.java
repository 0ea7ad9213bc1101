package model.jprecheck.samples;

import model.jprecheck.Model;

/**
 * What methods of {@code String} compute, the receiver first. The solver runs these instead of the
 * model lines to find inputs, never to prove. So they may halt where a case is hard.
 */
public final class StringSamples {
  private StringSamples() {}

  public static int indexOf(String text, int wanted) { return indexOf(text, wanted, 0); }

  public static int indexOf(String text, int wanted, int start) {
    for (int at = Math.max(start, 0); at < text.length(); at++) {
      if (Model.charAt(text, at) == wanted) return at;
    }
    return -1;
  }

  public static int indexOf(String text, String wanted) { return indexOf(text, wanted, 0); }

  public static int indexOf(String text, String wanted, int start) {
    int last = text.length() - wanted.length();
    for (int at = Math.min(Math.max(start, 0), text.length()); at <= last; at++) {
      if (text.startsWith(wanted, at)) return at;
    }
    return -1;
  }

  public static int lastIndexOf(String text, int wanted) {
    return lastIndexOf(text, wanted, Integer.MAX_VALUE);
  }

  public static int lastIndexOf(String text, int wanted, int start) {
    for (int at = Math.min(start, text.length() - 1); at >= 0; at--) {
      if (Model.charAt(text, at) == wanted) return at;
    }
    return -1;
  }

  public static int lastIndexOf(String text, String wanted) {
    return lastIndexOf(text, wanted, Integer.MAX_VALUE);
  }

  public static int lastIndexOf(String text, String wanted, int start) {
    for (int at = Math.min(start, text.length() - wanted.length()); at >= 0; at--) {
      if (text.startsWith(wanted, at)) return at;
    }
    return -1;
  }

  public static int compareTo(String left, String right) {
    for (int at = 0; at < right.length() & at < left.length(); at++) {
      int order = Model.charAt(left, at) - Model.charAt(right, at);
      if (order != 0) return order;
    }
    return left.length() - right.length();
  }

  public static int compareToIgnoreCase(String left, String right) {
    return compareTo(toLowerCase(left), toLowerCase(right));
  }

  public static boolean equalsIgnoreCase(String left, String right) {
    return right != null && left.length() == right.length() && compareToIgnoreCase(left, right) == 0;
  }

  public static int hashCode(String text) {
    int hash = 0;
    for (int at = 0; at < text.length(); at++) hash = 31 * hash + Model.charAt(text, at);
    return hash;
  }

  public static String trim(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && Model.charAt(text, from) <= ' ') from++;
    while (from < to && Model.charAt(text, to - 1) <= ' ') to--;
    return Model.substring(text, from, to);
  }

  public static String strip(String text) {
    for (int at = 0; at < text.length(); at++) Model.restrict(ascii(text, at) >= ' ');
    return trim(text);
  }

  public static boolean isBlank(String text) { return strip(text).isEmpty(); }

  public static String toLowerCase(String text) {
    char[] units = new char[text.length()];
    for (int at = 0; at < units.length; at++) units[at] = Character.toLowerCase(ascii(text, at));
    return Model.stringOf(units, 0, units.length);
  }

  public static String toUpperCase(String text) {
    char[] units = new char[text.length()];
    for (int at = 0; at < units.length; at++) units[at] = Character.toUpperCase(ascii(text, at));
    return Model.stringOf(units, 0, units.length);
  }

  public static String replace(String text, char old, char replacement) {
    char[] units = text.toCharArray();
    for (int at = 0; at < units.length; at++) {
      if (units[at] == old) units[at] = replacement;
    }
    return Model.stringOf(units, 0, units.length);
  }

  public static String repeat(String text, int count) {
    if (count < 0) throw new IllegalArgumentException();
    String repeated = "";
    for (int done = 0; done < count; done++) repeated = Model.concat(repeated, text);
    return repeated;
  }

  /** A pattern of one character is taken literally. With any other, nothing is split off. */
  public static String[] split(String text, String pattern, int limit) {
    int at = pattern.length() == 1 ? indexOf(text, pattern) : -1;
    if (at < 0) return new String[] {text};
    String[] pieces = new String[text.length() + 1];
    int count = 0;
    int from = 0;
    for (; at >= 0 && count != limit - 1; at = indexOf(text, pattern, from)) {
      pieces[count++] = Model.substring(text, from, at);
      from = at + 1;
    }
    pieces[count++] = Model.substring(text, from, text.length());
    while (limit == 0 && count > 0 && pieces[count - 1].isEmpty()) count--;
    String[] kept = new String[count];
    Model.copy(pieces, 0, kept, 0, count);
    return kept;
  }

  static char ascii(String text, int at) {
    char unit = Model.charAt(text, at);
    Model.restrict(unit < 128);
    return unit;
  }
}
