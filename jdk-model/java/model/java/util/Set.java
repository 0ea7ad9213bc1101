package model.java.util;

import model.jprecheck.Model;

public interface Set extends Collection {
  default java.util.Spliterator<Object> spliterator() { return Traversal.of(this); }

  static Set copyOf(Collection elements) {
    if (elements instanceof FixedSet) return (Set) elements;
    // Recent JDKs ask first.
    if (!AbstractCollection.belongsToJdk(elements) && Model.anyBoolean() && elements.isEmpty()) return of();
    return new FixedSet(new HashSet(elements).toArray(), true);
  }

  static Set of(Object[] elements) { return new FixedSet(elements, false); }

  //# for $Self: Set
  //# include Factories
  //# end
}
