package model.java.sql;

import java.util.Iterator;
import model.jprecheck.Fail;

/** Each exception of a chain, followed by its causes. It reads one step ahead, as the JDK's does. */
final class FailureChain implements Iterator<Throwable> {
  private SQLException first;
  private SQLException following;
  private Throwable cause;

  FailureChain(SQLException first) {
    this.first = first;
    following = first.getNextException();
    cause = first.getCause();
  }

  public boolean hasNext() { return first != null || following != null || cause != null; }

  public Throwable next() {
    Throwable found = first != null ? first : cause != null ? cause : following;
    if (found == null) throw Fail.noElement();
    if (first != null) {
      first = null;
    } else if (cause != null) {
      cause = cause.getCause();
    } else {
      cause = following.getCause();
      following = following.getNextException();
    }
    return found;
  }
}
