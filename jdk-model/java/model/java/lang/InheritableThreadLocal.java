package model.java.lang;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** With one thread it is a plain one. Scala's console keeps its streams in these. */
public class InheritableThreadLocal extends ThreadLocal {
  public InheritableThreadLocal() {
    // Creating a thread would call it.
    if (!Model.inherits(getClass(), "childValue")) Fail.inherited();
  }
}
