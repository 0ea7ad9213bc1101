package model.java.util;

import java.util.function.Predicate;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

/** The view of {@code Collections.unmodifiableCollection}. */
@SharedIdentity
class ReadOnlyCollection extends Wrapper {
  ReadOnlyCollection(Collection source) { super(source); }

  //# include Refusals

  public Iterator iterator() { return new ReadOnlyCursor(source.iterator(), false); }
}
