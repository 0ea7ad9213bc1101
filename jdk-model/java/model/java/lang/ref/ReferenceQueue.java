package model.java.lang.ref;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** It may give any reference that was made with it. */
public class ReferenceQueue {
  private final Object[] registered = Model.cells();
  private int count;

  public ReferenceQueue() {}

  final void register(Reference reference) {
    if (count < 0) Model.halt();
    // So many references can only have been made if most are garbage, and then any cell will do.
    if (count == Integer.MAX_VALUE) Model.set(registered, Any.between(0, count - 1), reference);
    else Model.set(registered, count++, reference);
  }

  public Reference poll() {
    return count <= 0 || Model.anyBoolean() ? null : (Reference) Model.get(registered, Any.between(0, count - 1));
  }

  public Reference remove(long milliseconds) throws InterruptedException {
    if (milliseconds < 0) throw Fail.argument();
    if (milliseconds == 0) Model.open("a wait for the collector may never end");
    Fail.ifSubclass(this, ReferenceQueue.class);
    model.java.lang.Thread.sleep(milliseconds);
    return poll();
  }
}
