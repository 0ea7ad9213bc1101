package model.java.lang;

import java.util.function.Supplier;
import model.jprecheck.Bag;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ThreadLocal {
  private final Supplier<Object> maker;
  private transient boolean isSet, isRemoved;
  private transient Object value;

  /** In a proof: what tasks have left in the threads of pools. */
  private final Bag leftovers = new Bag();

  public ThreadLocal() { this(null); }
  private ThreadLocal(Supplier<Object> maker) { this.maker = maker; }

  public static ThreadLocal withInitial(Supplier<Object> maker) {
    Fail.ifNull(maker);
    return new ThreadLocal(maker);
  }

  protected Object initialValue() { return maker == null ? null : maker.get(); }
  public void set(Object replacement) { keep(replacement); }

  public void remove() {
    Crew.dependOnThread();
    isSet = false;
    isRemoved = true;
  }

  public Object get() {
    if (isSet) return value;
    Crew.dependOnThread();
    if (!Thread.isReused() || isRemoved || Model.anyBoolean()) return keep(initialValue());
    value = leftovers.pick();
    isSet = true;
    return value;
  }

  private Object keep(Object replacement) {
    value = replacement;
    isSet = true;
    Crew.dependOnThread();
    if (Thread.isReused()) leftovers.add(replacement);
    return replacement;
  }
}
