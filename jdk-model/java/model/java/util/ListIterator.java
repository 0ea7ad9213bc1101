package model.java.util;

public interface ListIterator extends Iterator {
  boolean hasPrevious();
  Object previous();
  int nextIndex();
  int previousIndex();
  void set(Object element);
  void add(Object element);
}
