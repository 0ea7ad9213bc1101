import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;

/**
 * Runs the classes Call0, Call1 and so on, each with a fresh library. For each it prints the exception,
 * its innermost place in the library, and the library's method that the call has entered.
 */
public final class Run {
  public static void main(String[] args) throws Exception {
    URL[] path = {Paths.get(args[0]).toUri().toURL(), Paths.get(args[1]).toUri().toURL()};
    for (int i = 0; i < Integer.parseInt(args[2]); i++) {
      try (URLClassLoader loader = new URLClassLoader(path, null)) {
        loader.loadClass("Call" + i + "$Code").getMethod("run").invoke(null);
        System.out.println("returns");
      } catch (InvocationTargetException wrapper) {
        String place = null;
        String entered = null;
        for (StackTraceElement frame : wrapper.getCause().getStackTrace()) {
          if (!frame.getClassName().startsWith("shop.")) continue;
          if (place == null) place = frame.getFileName() + ":" + frame.getLineNumber();
          entered = frame.getMethodName();
        }
        System.out.println(wrapper.getCause().getClass().getName() + " " + place + " " + entered);
      }
    }
  }
}
