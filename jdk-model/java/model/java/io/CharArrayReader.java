package model.java.io;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public class CharArrayReader extends Reader {
  /** Null once closed. */
  private char[] characters;

  private int position;

  public CharArrayReader(char[] characters) {
    Fail.ifNull(characters);
    this.characters = characters;
  }

  public void close() { characters = null; }
  public boolean ready() throws java.io.IOException { return position < open().length; }

  public int read() throws java.io.IOException {
    return position < open().length ? Values.at(characters, position++) : -1;
  }

  public int read(char[] target, int at, int count) throws java.io.IOException {
    int length = open().length;
    if (target == null && at < 0 && Model.anyBoolean()) throw Fail.index();
    Fail.ifOutside(at, count, target.length);
    if (count == 0) return 0;
    if (position >= length) return -1;
    int done = Math.min(count, length - position);
    if (done < 1 || done > count) Model.halt();
    Model.copy(characters, position, target, at, done);
    position += done;
    return done;
  }

  boolean readsPlainly() { return getClass() == CharArrayReader.class; }

  private char[] open() throws java.io.IOException {
    if (characters == null) throw Fail.io();
    return characters;
  }
}
