//# for $Self $Base: ClientSet AbstractSet, ClientValues AbstractCollection
package model.java.util;

import model.jprecheck.Model;
import model.jprecheck.clients.AnyCollection;
import model.jprecheck.clients.Client;

/** A view of a map of a library's client. */
public final class $Self extends $Base {
  private final Object map;
  private final boolean givesEntries;

  public $Self(Object map, boolean givesEntries) {
    this.map = map;
    this.givesEntries = givesEntries;
  }

  public int size() { return Client.size(map); }
  public Iterator iterator() { return (Iterator) (Object) new ClientWalk(map, givesEntries); }

  public boolean contains(Object wanted) {
    if (givesEntries) Model.open("an entry is looked up in a map of the client");
    return AnyCollection.contains(map, wanted);
  }

  public boolean remove(Object wanted) {
    contains(wanted);
    return AnyCollection.remove(map, wanted);
  }
}
