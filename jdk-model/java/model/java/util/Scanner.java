package model.java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import model.java.io.File;
import model.java.io.InputStream;
import model.jprecheck.Any;
import model.java.io.Reader;
import model.jprecheck.Facts;
import model.jprecheck.Fail;
import model.jprecheck.Formats;
import model.jprecheck.Model;
import model.jprecheck.Regex;
import model.jprecheck.Text;

/**
 * Exact for words, lines and plain integers in a string. From a stream, or once a pattern or a radix
 * is in use, any token may come.
 */
public final class Scanner {
  private static final int NOTHING = 0, LINE = 1, TOKEN = 2, DOUBLE = 3, LONG = 4, INT = 5;

  /** The kinds of token that imply no other. */
  private static final int BYTE = 1, SHORT = 2, FLOAT = 3, BOOLEAN = 4, BIG_INTEGER = 5, BIG_DECIMAL = 6;

  /** Null for a stream, and once it is not followed any more. */
  private String text;

  private int position;
  private InputStream source;
  private Reader reader;
  private boolean closed;
  private boolean asked;

  /** What the last question has promised about the input. */
  private int promised;

  /** The same for the other kinds, and for a pattern. Both are void once a token is taken. */
  private int promisedKind;
  private String promisedPattern;

  /** With a delimiter of the program's, a token may be empty. */
  private Pattern delimiter;

  private int radix = 10;

  public Scanner(String text) {
    Fail.ifNull(text);
    this.text = text;
  }

  public Scanner(File file) throws java.io.IOException { File.open(file); }

  public Scanner(InputStream source) {
    Fail.ifNull(source);
    this.source = source;
  }

  public Scanner(InputStream source, Charset charset) {
    this(source);
    Fail.ifNull(charset);
  }

  public Scanner(InputStream source, String charset) {
    if (source == null && Model.anyBoolean()) throw Fail.nullPointer();
    requireCharset(charset);
    Fail.ifNull(source);
    this.source = source;
  }

  public Scanner(File file, Charset charset) throws java.io.IOException {
    if (charset == null && Model.anyBoolean()) throw Fail.nullPointer();
    File.open(file);
    Fail.ifNull(charset);
  }

  public Scanner(File file, String charset) throws java.io.IOException {
    if (Model.anyBoolean()) requireCharset(charset);
    File.open(file);
    requireCharset(charset);
  }

  public Scanner(Path path) throws java.io.IOException { this((InputStream) (Object) Files.newInputStream(path)); }

  public Scanner(Path path, Charset charset) throws java.io.IOException {
    Fail.ifNull(charset);
    source = (InputStream) (Object) Files.newInputStream(path);
  }

  public Scanner(Path path, String charset) throws java.io.IOException {
    if (path == null && Model.anyBoolean()) throw Fail.nullPointer();
    requireCharset(charset);
    source = (InputStream) (Object) Files.newInputStream(path);
  }

  public Scanner(Readable input) {
    Fail.ifNull(input);
    if (!(input instanceof Reader) || !Formats.isOfTheJdk(input.getClass())) {
      Model.open("a Scanner reads a Readable of the program's own");
    }
    reader = (Reader) input;
  }

  private static void requireCharset(String name) {
    try {
      Text.requireCharset(name);
    } catch (java.io.UnsupportedEncodingException unknown) {
      throw Fail.wrapping(Fail.argument());
    }
  }

  public void close() {
    try {
      if (!closed && reader != null) reader.close();
      if (!closed && source != null) source.close();
    } catch (java.io.IOException swallowed) {
      // Only ioException tells.
    }
    closed = true;
  }

  public void remove() { throw Fail.unsupported(); }
  public String toString() { return Any.nonEmptyString(); }
  public int radix() { return radix; }
  public Pattern delimiter() { return delimiter == null ? Pattern.compile("\\p{javaWhitespace}+") : delimiter; }

  public java.io.IOException ioException() {
    try {
      if (text == null) Fail.maybeIo();
      return null;
    } catch (java.io.IOException failure) {
      return failure;
    }
  }

  public Scanner useDelimiter(String regex) { return useDelimiter(Pattern.compile(regex)); }

  public Scanner useDelimiter(Pattern pattern) {
    if (pattern == null) Model.open("a Scanner is left without a delimiter");
    Regex.regexOf(pattern);
    delimiter = pattern;
    return loseText();
  }

  public Scanner useRadix(int wanted) {
    if (wanted < 2 || wanted > 36) throw Fail.argument();
    radix = wanted;
    return loseText();
  }

  public Scanner useLocale(java.util.Locale locale) {
    Fail.ifNull(locale);
    if (promised > TOKEN) promised = TOKEN;
    promisedKind = NOTHING;
    return this;
  }

  public Scanner reset() {
    delimiter = null;
    radix = 10;
    forget();
    return this;
  }

  private Scanner loseText() {
    text = null;
    forget();
    return this;
  }

  private void forget() {
    promised = promisedKind = NOTHING;
    promisedPattern = null;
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
    forget();
    if (text == null) return delimiter == null ? Any.nonEmptyString() : Any.string();
    int from = tokenStart();
    position = tokenEnd(from);
    String token = Model.substring(text, from, position);
    if (token.length() == 0) Model.halt();
    return token;
  }

  public String nextLine() {
    if (!hasNextLine()) throw Fail.noElement();
    forget();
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
    if (!hasNumber(kind)) throw mismatch();
    return take();
  }

  private RuntimeException mismatch() {
    if (!hasNext()) next();
    if (text != null) position = tokenStart();
    return (RuntimeException) Fail.vague(new InputMismatchException());
  }

  /** The token's value if it is plain, or else -1. */
  private int take() {
    int value = text == null ? -1 : plainValue();
    next();
    return value;
  }

  //# for $type $T $KIND $MAX $value:
  //#   byte Byte BYTE 127 (byte)(value<0?Model.anyInt():value)
  //#   short Short SHORT 32767 (short)(value<0?Model.anyInt():value)
  //#   float Float FLOAT 1<<24 value<0?(float)Model.anyDouble():value
  //#   boolean Boolean BOOLEAN -1 Model.anyBoolean()
  //#   BigInteger BigInteger BIG_INTEGER 1<<30 value<0?anyNumber().unscaledValue():BigInteger.valueOf(value)
  //#   BigDecimal BigDecimal BIG_DECIMAL 1<<30 value<0?anyNumber():BigDecimal.valueOf(value)
  public boolean hasNext$T() { return hasOther($KIND, $MAX); }

  public $type next$T() {
    if (!hasNext$T()) throw mismatch();
    int value = take();
    return $value;
  }
  //# end

  private static BigDecimal anyNumber() {
    try {
      return new BigDecimal(Any.string());
    } catch (NumberFormatException refused) {
      Model.halt();
      return null;
    }
  }

  private boolean hasOther(int kind, int greatestPlain) {
    if (!hasNext()) return false;
    int value = text == null ? -1 : plainValue();
    if (promisedKind != kind && (value < 0 || value > greatestPlain) && Model.anyBoolean()) return false;
    promisedKind = kind;
    return true;
  }

  //# for $type $T: int Int, long Long
  public boolean hasNext$T(int given) { return hasIn(given); }

  public $type next$T(int given) {
    if (!hasIn(given)) throw mismatch();
    next();
    return Model.any$T();
  }
  //# end

  /** In a radix of its own, no earlier answer counts. */
  private boolean hasIn(int given) {
    if (given < 2 || given > 36) Model.open("JDKs differ on a bad radix");
    return hasNext() && Model.anyBoolean();
  }

  //# for $Pattern $compiled: String Pattern.compile(pattern), Pattern pattern
  public boolean hasNext($Pattern pattern) { return hasMatch(regexOf($compiled)); }

  public String next($Pattern pattern) {
    String regex = regexOf($compiled);
    if (!hasMatch(regex)) throw mismatch();
    loseText();
    return matchOf(regex);
  }

  public String findInLine($Pattern pattern) { return find(regexOf($compiled)); }

  public String findWithinHorizon($Pattern pattern, int horizon) {
    String regex = regexOf($compiled);
    if (horizon < 0) throw Fail.argument();
    return find(regex);
  }

  public Scanner skip($Pattern pattern) {
    if (find(regexOf($compiled)) == null) throw Fail.noElement();
    return this;
  }
  //# end

  private String regexOf(Pattern pattern) {
    isStream();
    return Regex.regexOf(pattern);
  }

  private boolean hasMatch(String regex) {
    if (!hasNext() || !regex.equals(promisedPattern) && Model.anyBoolean()) return false;
    promisedPattern = regex;
    return true;
  }

  private String find(String regex) {
    loseText();
    return Model.anyBoolean() ? null : matchOf(regex);
  }

  private static String matchOf(String regex) {
    String match = Model.anyString(Any.between(Regex.shortest(regex, 0), Regex.longest(regex, 0)));
    Facts.capture(match, regex, 0);
    return match;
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
      if (reader != null) reader.readAhead();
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
