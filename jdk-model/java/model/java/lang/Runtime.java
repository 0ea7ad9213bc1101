package model.java.lang;

import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public class Runtime {
  private Runtime() {}

  public static Runtime getRuntime() { return new Runtime(); }

  public int availableProcessors() { return Any.between(1, java.lang.Integer.MAX_VALUE); }
  public void gc() {}
  public void runFinalization() {}
  public void exit(int status) { System.exit(status); }
  public void halt(int status) { Model.halt(); }
  public void addShutdownHook(Thread hook) { Hooks.add(hook); }
  public boolean removeShutdownHook(Thread hook) { return Hooks.remove(hook); }

  //# for $name: freeMemory, totalMemory, maxMemory
  public long $name() { return Model.anyLong() >>> 1; }
  //# end
}
