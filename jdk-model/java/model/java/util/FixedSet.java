package model.java.util;

import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Values;

/** The sets of {@code Set.of}. */
@SharedIdentity
final class FixedSet extends AbstractCollection implements Set, java.io.Serializable {
  private final StrictTable table = new StrictTable(false);

  FixedSet(Object[] elements, boolean isFromASet) {
    Fail.ifLengthOverflows(elements.length, 2);
    table.mayNotHash = true;
    for (Object element : elements) {
      if (!table.add(element) && (!isFromASet || !Values.isPlain(element))) throw table.duplicate(element);
    }
    table.frozen = true;
  }

  //# include TableSet
  //# include Refusals

  public int hashCode() { return new KeyView(table).hashCode(); }
  public boolean equals(Object other) { return new KeyView(table).equals(other); }

  boolean isJdk() { return true; }
}
