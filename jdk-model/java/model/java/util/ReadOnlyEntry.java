package model.java.util;

import model.jprecheck.Fail;

final class ReadOnlyEntry implements Map.Entry {
  private final Map.Entry source;

  ReadOnlyEntry(Map.Entry source) { this.source = source; }

  public Object getKey() { return source.getKey(); }
  public Object getValue() { return source.getValue(); }
  public Object setValue(Object value) { throw Fail.unsupported(); }
  public int hashCode() { return source.hashCode(); }
  public String toString() { return source.toString(); }
  public boolean equals(Object other) { return Entries.areEqual(source, other); }
}
