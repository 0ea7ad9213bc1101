package model.java.lang.ref;

import model.jprecheck.Model;

/** The collector may have cleared and queued it at any time, even while the referent is in use. */
public abstract class Reference {
  private Object referent;
  private ReferenceQueue queue;

  Reference(Object referent, ReferenceQueue queue) {
    this.referent = referent;
    this.queue = queue;
    if (queue != null) queue.register(this);
  }

  public Object get() { return referent == null || Model.anyBoolean() ? null : referent; }
  public void clear() { referent = null; }
  public boolean isEnqueued() { return queue != null && Model.anyBoolean(); }
  public static void reachabilityFence(Object object) {}

  public final boolean refersTo(Object object) {
    return object == (referent == null || Model.anyBoolean() ? null : referent);
  }

  public boolean enqueue() {
    if (Model.jdkAtLeast(9)) referent = null;
    return queue != null && Model.anyBoolean();
  }
}
