package model.java.nio;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Text;
import model.jprecheck.Values;

public abstract class CharBuffer extends Buffer {
  /** Whether it wraps a string, and so shows no array. */
  private boolean isText;

  //# for $type $T $size: char Char 2
  //# include Elements

  //# include View
  //# end

  public static CharBuffer wrap(CharSequence text) { return wrap(text, 0, Text.string(text).length()); }

  public static CharBuffer wrap(CharSequence text, int from, int to) {
    char[] characters = Text.string(text).toCharArray();
    if (from < 0 || from > to || to > characters.length) throw Fail.index();
    CharBuffer buffer = wrap(characters, from, to - from);
    buffer.isText = buffer.isReadOnly = true;
    return buffer;
  }

  private boolean isText() { return isText; }

  private CharBuffer like() {
    CharBuffer other = new SomeCharBuffer();
    other.isText = isText;
    return other;
  }

  public final int length() { return remaining(); }
  public final boolean isEmpty() { return !hasRemaining(); }
  public CharBuffer append(char character) { return put(character); }
  public CharBuffer append(CharSequence text) { return put(text == null ? "null" : Text.plain(text)); }
  public final CharBuffer put(String text) { return put(text, 0, text.length()); }

  public CharBuffer put(String text, int from, int to) {
    mayRequireWritable();
    if (from < 0 || from > to || to > text.length()) {
      throw text == null && Model.anyBoolean() ? Fail.nullPointer() : Fail.index();
    }
    return put(text.toCharArray(), from, to - from);
  }

  public final char charAt(int index) {
    Fail.ifOutside(index, 1, remaining());
    return load(position + index);
  }

  public CharBuffer subSequence(int from, int to) {
    if (from < 0 || from > to || to > remaining()) throw Fail.index();
    CharBuffer part = part(0, capacity);
    part.position = position + from;
    part.limit = position + to;
    return part;
  }

  public String toString() {
    char[] rest = new char[remaining()];
    copyOut(position, rest, 0, rest.length);
    return Model.stringOf(rest, 0, rest.length);
  }
}
