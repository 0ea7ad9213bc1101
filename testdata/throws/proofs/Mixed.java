package mixed;

import java.util.*;

/** A client's class may extend one of the library's, and implement an interface that this has not. */
public class Mixed {
  public static final class Task implements Runnable {
    @Override public void run() {}
  }

  public static class Rank implements Comparable<Object> {
    @Override public int compareTo(Object other) { throw new ArithmeticException(); }
    @Override public int hashCode() { throw new IllegalStateException(); }
  }

  public interface Marked {}

  //! class Both extends Rank implements Runnable { public void run() {} } Mixed.compares(new Both());
  public static int compares(Runnable task) {
    return task instanceof Comparable ? ((Comparable<Object>) task).compareTo("") : 0;
  }

  //! class Both extends Rank implements Runnable { public void run() {} } Mixed.hashes(new Both());
  public static int hashes(Runnable task) { return task == null ? 0 : task.hashCode(); }

  //! class Both extends Rank implements Marked {} Mixed.hashesMarked(new Both());
  public static int hashesMarked(Marked any) { return Objects.hashCode(any); }

  //! class Both extends Rank implements Runnable { public void run() {} } Mixed.shows(new Both());
  public static String shows(Runnable task) { return task == null ? "" : task.toString(); }

  //! class Both extends Rank implements Marked {} Mixed.showsMarked(new Both());
  public static String showsMarked(Marked any) { return any == null ? "" : any.toString(); }

  //= free
  public static boolean isSame(Runnable task, Object other) { return task != null && task.equals(other); }
}
