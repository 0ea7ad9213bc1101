package model.java.lang;

import java.util.function.Supplier;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ThreadLocal {
  private final Supplier<Object> maker;
  private transient boolean isSet, isRemoved;
  private transient Object value;

  /** In a proof: what some task has left in a thread of a pool. */
  private volatile Object leftover;
  private volatile boolean hasLeftover;

  public ThreadLocal() { this(null); }
  private ThreadLocal(Supplier<Object> maker) { this.maker = maker; }

  public static ThreadLocal withInitial(Supplier<Object> maker) {
    Fail.ifNull(maker);
    return new ThreadLocal(maker);
  }

  protected Object initialValue() { return maker == null ? null : maker.get(); }
  public void set(Object replacement) { keep(replacement); }

  public void remove() {
    isSet = false;
    isRemoved = true;
  }

  public Object get() {
    if (isSet) return value;
    return keep(Thread.isReused() && !isRemoved && hasLeftover && Model.anyBoolean() ? leftover : initialValue());
  }

  private Object keep(Object replacement) {
    value = replacement;
    isSet = true;
    if (Thread.isReused() && Model.anyBoolean()) {
      leftover = replacement;
      hasLeftover = true;
    }
    return replacement;
  }
}
