package held;

import java.io.*;
import java.util.*;
import java.util.concurrent.Callable;

/** An object of the JDK runs the code of the library's object that it holds, without being of its class. */
public final class Held {
  private Held() {}

  public static final class Broken extends AbstractList<Object> implements Callable<Object> {
    @Override public int size() { throw new IllegalStateException(); }
    @Override public Object get(int index) { return null; }
    @Override public Object call() { return null; }
    @Override public String toString() { throw new ArithmeticException(); }
  }

  public static final class Source extends InputStream {
    @Override public int read() { return 0; }
    @Override public int available() { throw new IllegalStateException(); }
  }

  //! Held.shows(Collections.singletonList(new Broken()));
  public static String shows(Object any) { return any == null || any instanceof Broken ? "" : any.toString(); }

  //! Held.counts(Collections.synchronizedList(new Broken()));
  public static int counts(List<?> all) { return all == null || all instanceof Broken ? 0 : all.size(); }

  //! Held.waiting(new BufferedInputStream(new Source()));
  public static int waiting(InputStream in) throws IOException {
    return in == null || in instanceof Source ? 0 : in.available();
  }

  //! Held.showsTask(new java.util.concurrent.FutureTask<>(new Broken()));
  public static String showsTask(Runnable task) { return task == null ? "" : task.toString(); }
}
