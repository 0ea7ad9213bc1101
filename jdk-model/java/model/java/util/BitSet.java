package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** One cell for each bit up to the highest that was ever set. */
public class BitSet {
  private final int[] bits = Model.intCells();
  private int used;

  public BitSet() { Fail.ifSubclass(this, BitSet.class); }

  public BitSet(int capacity) {
    this();
    if (capacity < 0) throw Fail.negativeSize();
  }

  public boolean get(int index) {
    if (index < 0) throw Fail.index();
    return index < used && Model.get(bits, index) != 0;
  }

  public void set(int index) { set(index, true); }
  public void clear(int index) { set(index, false); }
  public void flip(int index) { set(index, !get(index)); }
  public void set(int from, int to) { set(from, to, true); }
  public void clear(int from, int to) { set(from, to, false); }
  public void clear() { used = 0; }
  public boolean isEmpty() { return length() == 0; }

  public void set(int index, boolean value) {
    if (index < 0) throw Fail.index();
    if (index >= used && !value) return;
    if (index == Integer.MAX_VALUE) Model.open("the last bit of a BitSet is not modelled");
    reach(index + 1);
    Model.set(bits, index, value ? 1 : 0);
  }

  public void set(int from, int to, boolean value) {
    if (from < 0 || from > to) throw Fail.index();
    if (value) reach(to);
    if (from < used) Model.fill(bits, from, Math.min(to, used), value ? 1 : 0);
  }

  private void reach(int length) {
    if (length <= used) return;
    Model.fill(bits, used, length, 0);
    used = length;
  }

  public int nextSetBit(int from) {
    if (from < 0) throw Fail.index();
    for (int i = from; i < used; i++) {
      if (Model.get(bits, i) != 0) return i;
    }
    return -1;
  }

  public int nextClearBit(int from) {
    if (from < 0) throw Fail.index();
    while (from < used && Model.get(bits, from) != 0) from++;
    return from;
  }

  //# for $Kind $wanted: Set true, Clear false
  public int previous$KindBit(int from) {
    if (from < -1) throw Fail.index();
    if ($wanted && from >= used) from = used - 1;
    while (from >= 0 && get(from) != $wanted) from--;
    return from;
  }
  //# end

  public void flip(int from, int to) {
    if (from < 0 || from > to) throw Fail.index();
    for (int i = from; i < to; i++) flip(i);
  }

  public BitSet get(int from, int to) {
    if (from < 0 || from > to) throw Fail.index();
    BitSet part = new BitSet();
    if (from < used) {
      part.used = Math.min(to, used) - from;
      Model.copy(bits, from, part.bits, 0, part.used);
    }
    return part;
  }

  public Object clone() { return get(0, Integer.MAX_VALUE); }
  public int hashCode() { return Model.anyInt(); }

  /** The capacity is left open, and overflows near the last bit. */
  public int size() { return Model.anyInt(); }

  public boolean intersects(BitSet other) {
    int common = Math.min(used, other.used);
    for (int i = 0; i < common; i++) {
      if (get(i) && other.get(i)) return true;
    }
    return false;
  }

  public boolean equals(Object other) {
    if (!(other instanceof BitSet)) return false;
    int longest = Math.max(used, ((BitSet) other).used);
    for (int i = 0; i < longest; i++) {
      if (get(i) != ((BitSet) other).get(i)) return false;
    }
    return true;
  }

  public int length() {
    int length = used;
    while (length > 0 && Model.get(bits, length - 1) == 0) length--;
    return length;
  }

  public int cardinality() {
    int count = 0;
    for (int i = 0; i < used; i++) {
      if (count > i) Model.halt();
      if (Model.get(bits, i) != 0) count++;
    }
    return count;
  }

  public void and(BitSet other) { combine(other, 0b1000); }
  public void or(BitSet other) { combine(other, 0b1110); }
  public void xor(BitSet other) { combine(other, 0b0110); }
  public void andNot(BitSet other) { combine(other, 0b0100); }

  private void combine(BitSet other, int truthTable) {
    reach(other.used);
    for (int i = 0; i < used; i++) {
      int row = (get(i) ? 2 : 0) + (other.get(i) ? 1 : 0);
      Model.set(bits, i, truthTable >> row & 1);
    }
  }

  public String toString() {
    if (Model.jdkAtMost(16)) Fail.ifLengthOverflows(used, 6);
    StringJoiner text = new StringJoiner(", ", "{", "}");
    for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) text.add(String.valueOf(i));
    return text.toString();
  }
}
