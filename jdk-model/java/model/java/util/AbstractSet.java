package model.java.util;

import model.jprecheck.Fail;

public abstract class AbstractSet extends AbstractCollection implements Set {
  protected AbstractSet() {}

  public boolean equals(Object other) {
    if (!(other instanceof Set)) return false;
    if (other == this) return true;
    if (((Set) other).size() != size()) return false;
    try {
      return containsAll((Set) other);
    } catch (ClassCastException | NullPointerException foreign) {
      return false;
    }
  }

  public int hashCode() {
    int hash = 0;
    for (Iterator all = iterator(); all.hasNext(); ) hash += Objects.hashCode(all.next());
    return hash;
  }

  public boolean removeAll(Collection other) {
    Fail.ifNull(other);
    if (size() <= other.size()) return removeWhere(other, true);
    boolean changed = false;
    for (Iterator all = other.iterator(); all.hasNext(); ) {
      if (remove(all.next())) changed = true;
    }
    return changed;
  }
}
