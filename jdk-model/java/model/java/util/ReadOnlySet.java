package model.java.util;

import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
final class ReadOnlySet extends ReadOnlyCollection implements Set {
  private final boolean holdsEntries;

  ReadOnlySet(Set source, boolean holdsEntries) {
    super(source);
    this.holdsEntries = holdsEntries;
  }

  public Iterator iterator() { return new ReadOnlyCursor(source.iterator(), holdsEntries); }
  public boolean equals(Object other) { return other == this || exposed().equals(other); }
  public int hashCode() { return source.hashCode(); }

  Collection exposed() {
    if (holdsEntries) Model.open("an unmodifiable map's entries are only modelled for iteration");
    return source;
  }
}
