package model.java.util;

public class LinkedHashSet extends HashSet {
  public LinkedHashSet() { super(new LinkedTable(false)); }
  public LinkedHashSet(int capacity) { this(capacity, 1); }

  public LinkedHashSet(int capacity, float loadFactor) {
    this();
    HashTable.checkSizing(capacity, loadFactor);
  }

  public LinkedHashSet(Collection elements) {
    this();
    elements.size();
    addAll(elements);
  }
}
