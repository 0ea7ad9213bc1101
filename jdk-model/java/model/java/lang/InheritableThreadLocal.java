package model.java.lang;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** With one thread it is a plain one, and no second is followed. Scala's console keeps its streams in these. */
public class InheritableThreadLocal extends ThreadLocal {
  public static volatile boolean isInUse;

  public InheritableThreadLocal() {
    // Creating a thread would call it.
    if (!Model.inherits(getClass(), "childValue")) Fail.inherited();
    isInUse = true;
  }
}
