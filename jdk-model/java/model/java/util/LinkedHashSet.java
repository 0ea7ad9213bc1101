package model.java.util;

import model.jprecheck.Fail;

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

  public static LinkedHashSet newLinkedHashSet(int size) { return new LinkedHashSet(size); }
  public java.util.Spliterator<Object> spliterator() { return Traversal.of(this); }

  //# for $End $isFirst: First true, Last false
  public void add$End(Object element) { ((LinkedTable) table).putAt($isFirst, element, null); }
  public Object get$End() { return table.met(end($isFirst)); }

  public Object remove$End() {
    Object element = table.met(end($isFirst));
    table.remove(element);
    return element;
  }
  //# end

  private int end(boolean isFirst) {
    int index = ((LinkedTable) table).end(isFirst);
    if (index < 0) throw Fail.noElement();
    return index;
  }
}
