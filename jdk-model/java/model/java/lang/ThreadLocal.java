package model.java.lang;

import java.util.function.Supplier;
import model.jprecheck.Fail;

public class ThreadLocal {
  private Supplier<Object> maker;
  private boolean isSet;
  private Object value;

  public ThreadLocal() {}

  public static ThreadLocal withInitial(Supplier<Object> maker) {
    Fail.ifNull(maker);
    ThreadLocal local = new ThreadLocal();
    local.maker = maker;
    return local;
  }

  protected Object initialValue() { return maker == null ? null : maker.get(); }
  public void remove() { isSet = false; }

  public Object get() {
    if (!isSet) value = initialValue();
    isSet = true;
    return value;
  }

  public void set(Object replacement) {
    value = replacement;
    isSet = true;
  }
}
