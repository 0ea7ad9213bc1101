package model.java.util;

public abstract class AbstractSequentialList extends AbstractList {
  protected AbstractSequentialList() {}

  public Iterator iterator() { return listIterator(); }
}
