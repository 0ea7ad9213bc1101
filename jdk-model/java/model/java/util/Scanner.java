package model.java.util;

import model.java.io.File;
import model.java.io.InputStream;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Exact for words, lines and plain integers in a string. From a stream any token may come. */
public final class Scanner {
  private static final int NOTHING = 0, LINE = 1, TOKEN = 2, DOUBLE = 3, LONG = 4, INT = 5;

  /** Null for a stream. */
  private String text;

  private int position;
  private InputStream source;
  private boolean closed;
  private boolean asked;

  /** What the last question has promised about the input. */
  private int promised;

  public Scanner(String text) {
    Fail.ifNull(text);
    this.text = text;
  }

  public Scanner(File file) throws java.io.IOException { File.open(file); }

  public Scanner(InputStream source) {
    Fail.ifNull(source);
    this.source = source;
  }

  public void close() {
    try {
      if (!closed && source != null) source.close();
    } catch (java.io.IOException swallowed) {
      // Only ioException tells.
    }
    closed = true;
  }

  public boolean hasNextDouble() { return hasNumber(DOUBLE); }
  public boolean hasNextLong() { return hasNumber(LONG); }
  public boolean hasNextInt() { return hasNumber(INT); }
  public boolean hasNextLine() { return isStream() ? promises(LINE) : position < text.length(); }

  public boolean hasNext() {
    if (isStream() || promised >= TOKEN) return promises(TOKEN);
    if (tokenStart() >= text.length()) return false;
    promised = TOKEN;
    return true;
  }

  public String next() {
    if (!hasNext()) {
      if (text != null) position = tokenStart();
      throw Fail.noElement();
    }
    promised = NOTHING;
    if (text == null) return Any.nonEmptyString();
    int from = tokenStart();
    position = tokenEnd(from);
    String token = Model.substring(text, from, position);
    if (token.length() == 0) Model.halt();
    return token;
  }

  public String nextLine() {
    if (!hasNextLine()) throw Fail.noElement();
    promised = NOTHING;
    if (text == null) return Any.string();
    int from = position;
    int to = from;
    while (to < text.length() && !endsLine(Model.charAt(text, to))) to++;
    position = to == text.length() ? to : text.startsWith("\r\n", to) ? to + 2 : to + 1;
    return Model.substring(text, from, to);
  }

  private static boolean endsLine(char c) {
    return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  //# for $type $T $KIND: int Int INT, long Long LONG, double Double DOUBLE
  public $type next$T() {
    int value = takeNumber($KIND);
    return value < 0 ? Model.any$T() : value;
  }
  //# end

  private int takeNumber(int kind) {
    if (!hasNumber(kind)) {
      if (!hasNext()) next();
      if (text != null) position = tokenStart();
      throw (RuntimeException) Fail.vague(new InputMismatchException());
    }
    int value = text == null ? -1 : plainValue();
    next();
    return value;
  }

  private boolean hasNumber(int kind) {
    if (isStream() || isPromised(kind)) return promises(kind);
    if (!hasNext()) return false;
    if (plainValue() >= 0) {
      promised = kind;
      return true;
    }
    // The locale decides on signs, separators and digits, but none starts an integer with a letter.
    int first = Model.charAt(text, tokenStart()) | 0x20;
    return (kind == DOUBLE || first < 'a' || first > 'z') && promises(kind);
  }

  /** The next token's value if it is up to nine ASCII digits, or else -1. */
  private int plainValue() {
    int from = tokenStart();
    int to = tokenEnd(from);
    if (to - from > 9) return -1;
    int value = 0;
    for (int i = from; i < to; i++) {
      char digit = Model.charAt(text, i);
      if (digit < '0' || digit > '9') return -1;
      value = 10 * value + (digit - '0');
    }
    return value;
  }

  /** A whole number in unusual digits need not read as a double. */
  private boolean isPromised(int kind) { return kind == DOUBLE ? promised == DOUBLE : promised >= kind; }

  private boolean promises(int kind) {
    if (isPromised(kind)) return true;
    if (Model.anyBoolean()) return false;
    promised = kind;
    return true;
  }

  private boolean isStream() {
    // An answer that was ready before the scanner closed may still come.
    if (closed && (!asked || Model.anyBoolean())) throw Fail.state();
    asked = true;
    try {
      if (source != null) source.readAhead();
    } catch (java.io.IOException swallowed) {
      // It counts as the end of the input.
    }
    return text == null;
  }

  private int tokenStart() {
    int at = position;
    while (at < text.length() && Character.isWhitespace(Model.charAt(text, at))) at++;
    return at;
  }

  private int tokenEnd(int at) {
    while (at < text.length() && !Character.isWhitespace(Model.charAt(text, at))) at++;
    return at;
  }
}
