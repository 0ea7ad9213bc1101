package model.java.util;

import model.jprecheck.Fail;

final class Enumerator implements java.util.Enumeration<Object> {
  private final Iterator source;
  private final boolean failsFast;

  Enumerator(Iterator source, boolean failsFast) {
    this.source = source;
    this.failsFast = failsFast;
  }

  public boolean hasMoreElements() {
    if (!failsFast && Cells.isStale(source)) Fail.reentered();
    return source.hasNext();
  }

  public Object nextElement() {
    if (!failsFast && Cells.isStale(source)) Fail.reentered();
    return source.next();
  }
}
