package model.java.util;

public interface Enumeration<E> {
  boolean hasMoreElements();
  E nextElement();

  default Iterator asIterator() {
    return new Iterator() {
      public boolean hasNext() { return hasMoreElements(); }
      public Object next() { return nextElement(); }
    };
  }
}
