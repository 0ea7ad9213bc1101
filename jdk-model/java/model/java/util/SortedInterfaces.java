//# for $Self $Parent: SortedSet Set, SortedMap Map
package model.java.util;

public interface $Self extends $Parent {
  Comparator comparator();
}
