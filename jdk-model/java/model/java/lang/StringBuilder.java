//# for $Self $lock: StringBuilder final, StringBuffer synchronized
package model.java.lang;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Text;
import model.jprecheck.Threads;
import model.jprecheck.Values;

/** The characters are one string. Both builders are final, so calls on {@code this} are safe. */
public final class $Self implements Appendable, CharSequence, Comparable<$Self> {
  private String text;

  /** The capacity, as long as the text has never been longer; else -1 or below the length. */
  private int reserved;

  public $Self() {
    text = "";
    reserved = 16;
  }

  public $Self(int capacity) {
    if (capacity < 0) throw Fail.negativeSize();
    text = "";
    reserved = capacity;
  }

  public $Self(String initial) {
    reserve(initial.length());
    text = initial;
  }

  public $Self(CharSequence initial) {
    if (!Values.isText(initial)) Model.open("a builder made from the program's own CharSequence");
    text = initial.toString();
    reserve(text.length());
  }

  private void reserve(int length) {
    if (length <= java.lang.Integer.MAX_VALUE - 16) reserved = length + 16;
    else if (Model.jdkAtMost(16)) throw Fail.negativeSize();
  }

  // Each call makes another string object.
  public $lock String toString() { return Model.concat(text, ""); }
  public $lock int length() { return text.length(); }
  public $lock boolean isEmpty() { return text.length() == 0; }

  public $lock $Self append(String part) {
    text = Model.concat(text, part == null ? "null" : part);
    return this;
  }

  public $lock $Self append(char part) {
    text = Model.concat(text, Model.stringOf(part));
    return this;
  }

  public $lock $Self append(boolean part) { return append(part ? "true" : "false"); }
  public $lock $Self append(int part) { return append(String.valueOf(part)); }
  public $lock $Self append(long part) { return append(String.valueOf(part)); }
  public $lock $Self append(float part) { return append(String.valueOf(part)); }
  public $lock $Self append(double part) { return append(String.valueOf(part)); }
  public $lock $Self append(Object part) { return append(part == null ? null : part.toString()); }
  public $lock $Self append(java.lang.StringBuffer part) { return append((CharSequence) part); }
  public $lock $Self append(char[] part) { return append(Model.stringOf(part, 0, part.length)); }

  public $lock $Self append(char[] part, int from, int count) {
    if (part == null && count < 0 || part != null && Fail.outside(from, count, part.length)) {
      throw Model.jdkAtMost(8) ? grownInVain(Fail.arrayIndex()) : Fail.index();
    }
    if (part == null) throw grownInVain(Fail.nullPointer());
    return append(Model.stringOf(part, from, count));
  }

  public $lock $Self append(CharSequence part) {
    if (part == null || Values.isText(part)) return append((Object) part);
    return append(part, 0, part.length());
  }

  public $lock $Self append(CharSequence part, int from, int to) {
    if (part == null) part = "null";
    if (from < 0 || from > to || to > part.length()) throw Fail.index();
    if (Values.isText(part)) return append(Model.substring(part.toString(), from, to));
    Model.open("appending the program's own CharSequence");
    return this;
  }

  public $lock $Self appendCodePoint(int point) {
    if (point < 0 || point > 0x10FFFF) throw Fail.argument();
    if (point <= 0xFFFF) return append((char) point);
    return append((char) (0xD7C0 + (point >> 10))).append((char) (0xDC00 + (point & 0x3FF)));
  }

  public $lock $Self insert(int at, String part) {
    if (at < 0 || at > text.length()) throw Fail.stringIndex();
    splice(at, at, part == null ? "null" : part);
    return this;
  }

  public $lock $Self insert(int at, char part) {
    if (at < 0 || at > text.length()) {
      throw Model.jdkAtMost(8) ? grownInVain(Fail.arrayIndex()) : Fail.stringIndex();
    }
    splice(at, at, Model.stringOf(part));
    return this;
  }

  public $lock $Self insert(int at, boolean part) { return insert(at, part ? "true" : "false"); }
  public $lock $Self insert(int at, int part) { return insert(at, String.valueOf(part)); }
  public $lock $Self insert(int at, long part) { return insert(at, String.valueOf(part)); }
  public $lock $Self insert(int at, float part) { return insert(at, String.valueOf(part)); }
  public $lock $Self insert(int at, double part) { return insert(at, String.valueOf(part)); }
  public $lock $Self insert(int at, Object part) { return insert(at, Values.text(part)); }

  public $lock $Self insert(int at, char[] part) {
    if (at < 0 || at > text.length()) throw Fail.stringIndex();
    return insert(at, Model.stringOf(part, 0, part.length));
  }

  public $lock $Self insert(int at, char[] part, int from, int count) {
    if (at < 0 || at > text.length()) throw Fail.stringIndex();
    if (Fail.outside(from, count, part.length)) throw Fail.stringIndex();
    return insert(at, Model.stringOf(part, from, count));
  }

  public $lock $Self insert(int at, CharSequence part) {
    if (part == null || part instanceof String) return insert(at, (String) part);
    return insert(at, part, 0, Text.plain(part).length());
  }

  public $lock $Self insert(int at, CharSequence part, int from, int to) {
    if (part == this) Model.open("a builder is inserted into itself");
    if (at < 0 || at > text.length()) throw Model.jdkAtMost(8) ? Fail.index() : Fail.stringIndex();
    String whole = part == null ? "null" : Text.plain(part);
    if (from < 0 || from > to || to > whole.length()) throw Fail.index();
    return insert(at, Model.substring(whole, from, to));
  }

  public $lock $Self repeat(CharSequence part, int count) {
    if (count < 0) throw Fail.argument();
    return append((part == null ? "null" : Text.plain(part)).repeat(count));
  }

  public $lock $Self repeat(int point, int count) {
    if (count < 0) throw Fail.argument();
    return count == 0 ? this : append(java.lang.Character.toString(point).repeat(count));
  }

  public $lock $Self delete(int from, int to) { return replace(from, to, ""); }

  public $lock $Self replace(int from, int to, String part) {
    if (to > text.length()) to = text.length();
    if (from < 0 || from > to) throw Fail.stringIndex();
    Fail.ifNull(part);
    splice(from, to, part);
    return this;
  }

  public $lock $Self deleteCharAt(int index) {
    int length = checkIndex(index);
    splice(index, index + 1, "");
    if (text.length() != length - 1) Model.halt();
    return this;
  }

  public $lock void setCharAt(int index, char character) {
    int length = checkIndex(index);
    splice(index, index + 1, Model.stringOf(character));
    if (text.length() != length) Model.halt();
  }

  public $lock void setLength(int length) {
    if (length < 0) throw Fail.stringIndex();
    int before = text.length();
    if (before > reserved) reserved = -1;
    if (length <= before) text = Model.substring(text, 0, length);
    else text = Model.concat(text, Model.stringOf(new char[length], 0, length - before));
    if (text.length() != length) Model.halt();
  }

  /** JDK 8 makes room before it meets a bad argument. */
  private java.lang.RuntimeException grownInVain(java.lang.RuntimeException thrown) {
    reserved = -1;
    return thrown;
  }

  private int checkIndex(int index) {
    int length = text.length();
    if (index < 0 || index >= length) throw Fail.stringIndex();
    return length;
  }

  private void splice(int from, int to, String part) {
    int length = text.length();
    if (length > reserved) reserved = -1;
    String head = Model.concat(Model.substring(text, 0, from), part);
    text = Model.concat(head, Model.substring(text, to, length));
    // Sums of three lengths are beyond the interpreter's relations.
    if (from == to && (text.length() < length || text.length() < part.length())) Model.halt();
    if (from == to && part.length() == 1 && text.length() - 1 != length) Model.halt();
  }

  public $lock $Self reverse() {
    int length = text.length();
    char[] reversed = new char[length];
    for (int i = 0; i < length; i++) reversed[i] = Model.charAt(text, length - 1 - i);
    // A surrogate pair keeps its order.
    for (int i = 1; i < length; i++) {
      char low = reversed[i - 1];
      char high = reversed[i];
      if (low >= 0xDC00 && low <= 0xDFFF && high >= 0xD800 && high <= 0xDBFF) {
        reversed[i - 1] = high;
        reversed[i] = low;
        i++;
        if (i >= length) break;
      }
    }
    text = Model.stringOf(reversed, 0, length);
    return this;
  }

  public $lock char charAt(int index) {
    checkIndex(index);
    return Model.charAt(text, index);
  }

  public $lock int codePointAt(int index) {
    checkIndex(index);
    return text.codePointAt(index);
  }

  public $lock int codePointBefore(int index) { return text.codePointBefore(index); }
  public $lock int codePointCount(int from, int to) { return text.codePointCount(from, to); }
  public $lock int offsetByCodePoints(int index, int offset) { return text.offsetByCodePoints(index, offset); }

  public $lock String substring(int from) { return substring(from, text.length()); }
  public $lock CharSequence subSequence(int from, int to) { return substring(from, to); }

  public $lock String substring(int from, int to) {
    if (from < 0 || from > to || to > text.length()) throw Fail.stringIndex();
    return Model.substring(text, from, to);
  }

  public $lock void getChars(int from, int to, char[] target, int at) {
    if (from < 0 || from > to || to > text.length()) throw Fail.stringIndex();
    if (Fail.outside(at, to - from, target.length)) {
      throw Model.jdkAtMost(8) ? Fail.arrayIndex() : Fail.index();
    }
    Model.copyChars(text, from, target, at, to - from);
  }

  public $lock int indexOf(String part) { return text.indexOf(part); }
  public $lock int indexOf(String part, int from) { return text.indexOf(part, from); }
  public $lock int lastIndexOf(String part) { return text.lastIndexOf(part); }
  public $lock int lastIndexOf(String part, int from) { return text.lastIndexOf(part, from); }
  public $lock int compareTo($Self other) { return text.compareTo(other.text); }

  public $lock int capacity() {
    int length = text.length();
    return length <= reserved ? reserved : Any.between(length, java.lang.Integer.MAX_VALUE);
  }

  public $lock void ensureCapacity(int wanted) {
    replaceArray();
    if (wanted <= reserved) return;
    if (text.length() > reserved || reserved > 1 << 28) reserved = -1;
    else reserved = wanted > 2 * reserved + 2 ? wanted : 2 * reserved + 2;
  }

  public $lock void trimToSize() {
    replaceArray();
    reserved = text.length();
  }

  /** The write shows it to the test for races. */
  private void replaceArray() {
    if (Threads.isShared(this)) text = text;
  }
}
