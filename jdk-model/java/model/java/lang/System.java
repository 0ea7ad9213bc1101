package model.java.lang;

import model.java.io.BufferedInputStream;
import model.java.io.InputStream;
import model.java.io.PrintStream;
import model.java.net.Resources;
import model.java.util.logging.Logs;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Values;
import model.jprecheck.WallClock;

public final class System {
  public static volatile PrintStream out = new PrintStream();
  public static volatile PrintStream err = new PrintStream();
  public static volatile InputStream in = new BufferedInputStream();

  private System() {}

  public static void setOut(PrintStream stream) { out = stream; }
  public static void setErr(PrintStream stream) {
    if (stream != null && stream.mayCallProgram()) {
      Model.open("a JVM prints what is not caught to the program's own stream");
    }
    if (stream == null || !stream.isConsole()) Logs.redirection = "";
    err = stream;
  }
  public static void setIn(InputStream stream) { in = stream; }

  //# include SystemLogging

  public static void exit(int status) {
    if (Threads.areFollowed()) Hooks.exit();
    Model.halt();
  }

  public static void gc() {}
  public static long nanoTime() { return Model.anyLong(); }
  public static long currentTimeMillis() { return WallClock.millis(); }
  public static int identityHashCode(Object object) { return object == null ? 0 : Any.natural(); }
  public static String lineSeparator() { return Platform.LINE_SEPARATOR; }

  public static void arraycopy(Object source, int from, Object target, int at, int count) {
    if (source == null || target == null) throw Fail.nullPointer();
    boolean fits = Model.elementsAssignable(source, target);
    if (!fits && !(source instanceof Object[] && target instanceof Object[])) {
      throw Fail.arrayStore();
    }
    if (from < 0 || at < 0 || count < 0) throw Fail.arrayIndex();
    if (from > Model.length(source) - count || at > Model.length(target) - count) {
      throw Fail.arrayIndex();
    }
    if (fits) Model.copy(source, from, target, at, count);
    else Values.store((Object[]) source, from, (Object[]) target, at, count);
  }

  public static String getenv(String name) {
    Fail.ifNull(name);
    return Any.stringOrNull();
  }

  public static java.util.Map<String, String> getenv() {
    return java.util.Collections.unmodifiableMap(new Environment());
  }

  public static java.lang.SecurityManager getSecurityManager() { return null; }
  public static model.java.io.Console console() { return Model.anyBoolean() ? null : new model.java.io.Console(); }
  public static void runFinalization() {}

  /** Any property may have any value anyway. Those that the JDK obeys are another matter. */
  public static String setProperty(String key, String value) {
    String old = clearProperty(key);
    Fail.ifNull(value);
    return old;
  }

  public static String clearProperty(String key) {
    if (key.isEmpty()) throw Fail.argument();
    if (!Resources.isOwnProperty(key) && !key.equals("java.util.logging.SimpleFormatter.format")) {
      Model.open("the JDK may obey this property");
    }
    return Any.stringOrNull();
  }

  public static String getProperty(String key) { return getProperty(key, null); }

  public static String getProperty(String key, String fallback) {
    if (key.isEmpty()) throw Fail.argument();
    return isAlwaysSet(key) || Model.anyBoolean() ? Any.string() : fallback;
  }

  private static boolean isAlwaysSet(String key) {
    return key.equals("line.separator")
        || key.equals("file.separator")
        || key.equals("path.separator")
        || key.equals("java.version")
        || key.equals("java.home")
        || key.equals("java.io.tmpdir")
        || key.equals("os.name")
        || key.equals("os.arch")
        || key.equals("user.dir")
        || key.equals("user.home")
        || key.equals("user.name");
  }
}
