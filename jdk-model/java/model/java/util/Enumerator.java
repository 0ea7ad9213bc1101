package model.java.util;

final class Enumerator implements java.util.Enumeration<Object> {
  private final Iterator source;

  Enumerator(Iterator source) { this.source = source; }

  public boolean hasMoreElements() { return source.hasNext(); }
  public Object nextElement() { return source.next(); }
}
