package model.java.lang;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import model.jprecheck.Bag;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ThreadLocal {
  private final Supplier<Object> maker;
  private transient boolean isSet, isRemoved;
  private transient Object value;

  /** For a library, whose facts about a field would mix the value with the null that comes before it. */
  private transient AtomicReference<Object> held;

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
    if (Model.hasClients()) held = null;
    isSet = false;
    isRemoved = true;
  }

  public Object get() {
    if (Model.hasClients()) return held == null ? keep(initialValue()) : held.get();
    if (isSet) return value;
    Crew.dependOnThread();
    if (!Thread.isReused() || isRemoved || Model.anyBoolean()) return keep(initialValue());
    value = leftovers.pick();
    isSet = true;
    return value;
  }

  private Object keep(Object replacement) {
    if (Model.hasClients()) held = new AtomicReference<>(replacement);
    value = replacement;
    isSet = true;
    Crew.dependOnThread();
    if (Thread.isReused()) leftovers.add(replacement);
    return replacement;
  }
}
