package model.jprecheck;

/**
 * What standard input, a file or a socket holds. The search draws it a line at a time, as the program
 * reads on, and may draw a number where the program asks for one.
 */
final class GivenText {
  private final boolean isStdin;
  private final String name;

  /** Drawn and not yet read. It is empty or ends in a line feed. */
  private String rest = "";

  /** The keys that {@code offerProperty} has seen, each between blanks. */
  private String offered = "";

  private boolean hasEnded;
  private boolean isClosed;

  /** A reader takes more than it hands on, so only the first one reads the text for certain. */
  private Object reader;

  GivenText(boolean isStdin, String name) {
    this.isStdin = isStdin;
    this.name = name;
    if (!isStdin) supply("");
  }

  private void supply(String more) {
    if (isStdin) GivenInput.stdin(name, more);
    else GivenInput.file(name, more);
    rest = Model.concat(rest, more);
  }

  GivenText readBy(Object asker) {
    if (reader == null) {
      reader = asker;
      supply("");
    }
    if (reader != asker) GivenInput.unknown("two readers share a stream");
    if (isClosed) GivenInput.unknown("a stream is read after it was closed");
    return this;
  }

  void close() { isClosed = hasEnded = true; }

  /** Whether there is a character at this position of the rest. */
  boolean reaches(int at, boolean wantsNumber) {
    if (at < rest.length()) return true;
    hasEnded = hasEnded || !GivenInput.truth();
    if (hasEnded) return false;
    boolean isNumber = wantsNumber && GivenInput.truth();
    supply(Model.concat(isNumber ? Integer.toString(GivenInput.anInt()) : GivenInput.line(), "\n"));
    return true;
  }

  String take(int count) {
    String taken = Model.substring(rest, 0, count);
    rest = Model.substring(rest, count, rest.length());
    return taken;
  }

  int read() { return reaches(0, false) ? Model.charAt(take(1), 0) : -1; }

  String readLine() {
    if (!reaches(0, false)) return null;
    int end = 0;
    while (Model.charAt(rest, end) != '\n') end++;
    return Model.substring(take(end + 1), 0, end);
  }

  java.util.List<String> readLines() {
    java.util.List<String> lines = new java.util.ArrayList<>();
    for (String line = readLine(); line != null; line = readLine()) lines.add(line);
    return lines;
  }

  /** May add a line for this key to a file of properties, once. */
  void offerProperty(java.util.Properties all, String key) {
    String mark = Model.concat(Model.concat(" ", key), " ");
    if (offered.contains(mark)) return;
    offered = Model.concat(offered, mark);
    if (!GivenInput.truth()) return;
    String value = GivenInput.line().replace('\\', '/').trim();
    supply(Model.concat(Model.concat(Model.concat(key, "="), value), "\n"));
    all.setProperty(key, value);
  }

  /** The next word, or null at the end. As in a {@code Scanner}, only taking it skips blanks. */
  String word(boolean wantsNumber, boolean skipsBlanks) {
    int from = 0;
    while (reaches(from, wantsNumber) && Model.charAt(rest, from) <= ' ') from++;
    int to = from;
    while (to < rest.length() && Model.charAt(rest, to) > ' ') to++;
    String word = from == to ? null : Model.substring(rest, from, to);
    if (skipsBlanks) take(from);
    return word;
  }

  /** Whether a {@code Scanner} reads the word as a number from {@code -max - 1} to {@code max}. */
  static boolean isNumber(String word, long max, boolean isFloating) {
    if (word == null) return false;
    int digits = 0;
    for (int at = 0; at < word.length(); at++) {
      if (Model.charAt(word, at) >= '0' && Model.charAt(word, at) <= '9') digits++;
    }
    int signs = Model.charAt(word, 0) == '-' ? 1 : 0;
    if (digits > 0 && digits < 16 && signs + digits == word.length()) {
      return Long.parseLong(word) - max <= 0 && Long.parseLong(word) >= -max - 1;
    }
    // A locale may have a word for NaN.
    if (digits > 0 || isFloating && word.length() > 1) {
      GivenInput.unknown("the locale decides whether a word is a number");
    }
    return false;
  }
}
