package model.java.util;

import model.jprecheck.Fail;

public interface Set extends Collection {
  static Set copyOf(Collection elements) {
    if (!AbstractCollection.belongsToJdk(elements)) {
      Fail.ifNull(elements);
      Fail.inherited();
    }
    return new FixedSet(elements.toArray(), true);
  }

  static Set of(Object[] elements) { return new FixedSet(elements, false); }

  //# for $Self: Set
  //# include Factories
  //# end
}
