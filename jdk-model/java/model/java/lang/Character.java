package model.java.lang;

import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A boxed character. The static methods on primitives have model lines. */
@SharedIdentity
public final class Character implements Comparable<Character> {
  private final char value;

  public Character(char value) { this.value = value; }
  public static Character valueOf(char value) { return new Character(value); }
  public char charValue() { return value; }
  public int hashCode() { return value; }
  public String toString() { return Model.stringOf(value); }
  public int compareTo(Character other) { return value - other.value; }

  public boolean equals(Object other) {
    return other instanceof Character && value == ((Character) other).value;
  }
}
