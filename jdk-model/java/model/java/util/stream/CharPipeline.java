package model.java.util.stream;

import model.jprecheck.Model;

/** The characters of a string. It reads the string itself, so that a test of each is one of the string. */
final class CharPipeline extends IntPipeline {
  private final String text;
  private int next;

  private CharPipeline(String text) { this.text = text; }

  static IntStream over(String text) { return new CharPipeline(text); }

  long knownSize() { return text.length(); }
  long mostElements() { return text.length(); }

  boolean advance() {
    if (next >= text.length()) return false;
    if (next < 0) Model.halt();
    current = Model.charAt(text, next++);
    return true;
  }
}
