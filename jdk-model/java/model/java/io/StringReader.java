package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public class StringReader extends Reader {
  /** Null once closed. */
  private String text;

  private int position;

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
