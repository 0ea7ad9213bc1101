//# for $Part $Parent: Key AbstractSet, Value AbstractCollection
package model.java.util;

import model.jprecheck.SharedIdentity;

/** A view that {@code AbstractMap} builds on the entries of its subclass. */
@SharedIdentity
final class Inherited$PartView extends $Parent {
  private final AbstractMap map;

  Inherited$PartView(AbstractMap map) { this.map = map; }

  public int size() { return map.size(); }
  public boolean isEmpty() { return map.isEmpty(); }
  public void clear() { map.clear(); }
  public boolean contains(Object wanted) { return map.contains$Part(wanted); }

  public Iterator iterator() {
    Iterator entries = map.entrySet().iterator();
    return new Iterator() {
      public boolean hasNext() { return entries.hasNext(); }
      public Object next() { return ((Map.Entry) entries.next()).get$Part(); }
      public void remove() { entries.remove(); }
    };
  }
}
