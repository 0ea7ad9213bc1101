package model.java.io;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class StringReader extends Reader {
  /** Null once closed. */
  private String text;

  private int position;
  private int marked;

  /** That of the buffering reader, or -1 if it has no mark. */
  private int markLimit = -1;

  /** Whether a buffering reader has taken more than it has handed on. */
  private boolean borrowed;

  public StringReader(String text) {
    Fail.ifNull(text);
    this.text = text;
  }

  public void close() { text = null; }

  public boolean ready() throws java.io.IOException { return open() != null; }

  public int read() throws java.io.IOException {
    requireOwn();
    return take();
  }

  public int read(char[] target, int at, int count) throws java.io.IOException {
    requireOwn();
    return take(target, at, count);
  }

  public boolean markSupported() { return true; }

  public void mark(int limit) throws java.io.IOException {
    if (limit < 0) throw Fail.argument();
    requireOwn();
    open();
    marked = position;
  }

  public void reset() throws java.io.IOException {
    requireOwn();
    open();
    position = marked;
  }

  public long skip(long count) throws java.io.IOException {
    requireOwn();
    if (position >= open().length()) return 0;
    if (count >= 0) return advance(count);
    int back = count < -position ? position : (int) -count;
    position -= back;
    return -back;
  }

  public void readAhead() throws java.io.IOException {
    if (!readsPlainly()) super.readAhead();
    else skip(Any.size());
  }

  boolean readsPlainly() { return getClass() == StringReader.class; }

  final int advance(long count) {
    int rest = text.length() - position;
    Model.restrict(position >= 0 && rest >= 0);
    int done = count < rest ? (int) count : rest;
    position += done;
    return done;
  }

  final String takeKnown() throws java.io.IOException {
    requireOwn();
    if (!Model.isConstant(open()) || position != 0) return null;
    position = text.length();
    return text;
  }

  final void markForBuffer(int limit) {
    marked = position;
    markLimit = limit;
  }

  /** A buffer may have dropped the mark once the limit is reached. */
  final void resetForBuffer() throws java.io.IOException {
    if (markLimit < 0 || position - marked >= markLimit - 1 && Model.anyBoolean()) throw Fail.io();
    position = marked;
  }

  private void requireOwn() {
    if (borrowed) Model.open("a reader is used beside a buffering reader around it");
  }

  private String open() throws java.io.IOException {
    if (text == null) throw Fail.io();
    return text;
  }

  final void borrow() {
    requireOwn();
    borrowed = true;
  }

  final int length() { return text == null ? 0 : text.length(); }
  final boolean isClosed() { return text == null; }

  final int take() throws java.io.IOException {
    return position < open().length() ? Model.charAt(text, position++) : -1;
  }

  final int take(char[] target, int at, int count) throws java.io.IOException {
    int length = open().length();
    if (target == null && at < 0 && Model.jdkAtMost(17) && Model.anyBoolean()) throw Fail.index();
    Fail.ifOutside(at, count, target.length);
    if (count == 0) return 0;
    if (position >= length) return -1;
    int done = Math.min(count, length - position);
    if (done < 1 || done > count) Model.halt();
    Model.copyChars(text, position, target, at, done);
    position += done;
    return done;
  }

  final String takeLine() {
    int length = text.length();
    int from = position;
    if (from >= length) return null;
    int to = from;
    while (to < length && Model.charAt(text, to) != '\n' && Model.charAt(text, to) != '\r') to++;
    position = to < length ? to + 1 : to;
    if (position < length && Model.charAt(text, to) == '\r' && Model.charAt(text, position) == '\n') {
      position++;
    }
    return Model.substring(text, from, to);
  }
}
