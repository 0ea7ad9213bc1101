package model.java.util;

import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

/** The sets of {@code Set.of}. */
@SharedIdentity
final class FixedSet extends AbstractCollection implements Set, java.io.Serializable {
  private final StrictTable table = new StrictTable(false);

  FixedSet(Object[] elements, boolean allowsDuplicates) {
    Fail.ifLengthOverflows(elements.length, 2);
    for (Object element : elements) {
      // A copy drops duplicates in a HashSet first, which misses equal keys with different hashes.
      if (!table.add(element) && (!allowsDuplicates || table.isDamaged())) throw table.duplicate(element);
    }
    table.frozen = true;
  }

  //# include TableSet
  //# include Refusals

  public int hashCode() { return new KeyView(table).hashCode(); }
  public boolean equals(Object other) { return new KeyView(table).equals(other); }

  boolean isJdk() { return true; }
}
