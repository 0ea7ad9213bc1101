package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public class StringTokenizer {
  private final String text;
  private String delimiters;
  private final boolean returnsDelimiters;
  private int position;

  /** Whether {@code hasMoreTokens} has found a token at {@code start} that is still to be taken. */
  private boolean ready;

  private int start;

  public StringTokenizer(String text) { this(text, " \t\n\r\f", false); }
  public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

  public StringTokenizer(String text, String delimiters, boolean returnsDelimiters) {
    Fail.ifSubclass(this, StringTokenizer.class);
    Fail.ifNull(text);
    this.text = text;
    this.returnsDelimiters = returnsDelimiters;
    use(delimiters);
  }

  private void use(String replacement) {
    if (replacement == null) Model.open("null as the delimiters of a StringTokenizer");
    delimiters = replacement;
    ready = false;
  }

  public boolean hasMoreElements() { return hasMoreTokens(); }
  public Object nextElement() { return nextToken(); }

  public boolean hasMoreTokens() {
    if (ready) return true;
    start = tokenStart(position);
    if (start >= text.length()) return false;
    ready = true;
    return true;
  }

  public String nextToken(String replacement) {
    use(replacement);
    return nextToken();
  }

  public String nextToken() {
    if (!hasMoreTokens()) {
      position = start;
      throw Fail.noElement();
    }
    ready = false;
    position = tokenEnd(start);
    String token = Model.substring(text, start, position);
    if (token.length() == 0) Model.halt();
    return token;
  }

  public int countTokens() {
    int count = 0;
    for (int at = tokenStart(position); at < text.length(); at = tokenStart(tokenEnd(at))) {
      if (count >= text.length()) Model.halt();
      count++;
    }
    return count;
  }

  private int tokenStart(int at) {
    while (!returnsDelimiters && at < text.length() && isDelimiter(at)) at++;
    return at;
  }

  private int tokenEnd(int from) {
    int at = from;
    while (at < text.length() && !isDelimiter(at)) at++;
    if (at > from) return at;
    // The token is a delimiter, which may be a surrogate pair.
    boolean mayBePair = isSurrogate(Model.charAt(text, from)) && from < text.length() - 1;
    return mayBePair && Model.anyBoolean() ? from + 2 : from + 1;
  }

  private boolean isDelimiter(int at) {
    char character = Model.charAt(text, at);
    if (delimiters.indexOf(character) < 0) return false;
    // Surrogates are matched in pairs.
    return !isSurrogate(character) || Model.anyBoolean();
  }

  private static boolean isSurrogate(char c) { return c >= 0xD800 && c <= 0xDFFF; }
}
