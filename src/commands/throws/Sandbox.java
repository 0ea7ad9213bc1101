import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.Policy;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.List;
import java.util.PropertyPermission;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a library's code under a security manager that grants it no file, process or socket. */
@SuppressWarnings({"removal", "deprecation"})
final class Sandbox {
  private static final List<String> HARMLESS = Arrays.asList("accessDeclaredMembers", "getClassLoader");

  private static volatile Permission denied;

  /** The code was denied something. It may have caught that, so its outcome says nothing. */
  static final class Refused extends Exception {
    private static final long serialVersionUID = 1;

    Refused(Permission permission) {
      super(permission.getClass().getName());
    }
  }

  private Sandbox() {}

  /** Throws on a JVM that has no security manager. */
  static void enter() {
    ClassLoader own = Sandbox.class.getClassLoader();
    ClassLoader platform = own.getParent();
    Policy.setPolicy(new Policy() {
      @Override
      public boolean implies(ProtectionDomain domain, Permission asked) {
        ClassLoader loader = domain.getClassLoader();
        if (loader == null || loader == own || loader == platform) return true;
        boolean harmless = asked instanceof PropertyPermission && asked.getActions().equals("read")
            || asked instanceof RuntimePermission && HARMLESS.contains(asked.getName())
            || domain.getPermissions() != null && domain.getPermissions().implies(asked);
        if (!harmless) denied = asked;
        return harmless;
      }
    });
    System.setOut(new PrintStream(new OutputStream() {
      @Override
      public void write(int ignored) {}
    }));
    System.setSecurityManager(new SecurityManager());
  }

  /** A library may read the resources in its own jars. A class folder may hold anything, so it stays closed. */
  static URLClassLoader load(File callers, List<File> classPath) throws IOException {
    URL[] urls = new URL[classPath.size() + 1];
    for (int i = 0; i < urls.length; i++) urls[i] = (i == 0 ? callers : classPath.get(i - 1)).toURI().toURL();
    return new URLClassLoader(urls, Sandbox.class.getClassLoader().getParent()) {
      @Override
      protected PermissionCollection getPermissions(CodeSource source) {
        return source.getLocation().getPath().endsWith("/") ? new Permissions() : super.getPermissions(source);
      }
    };
  }

  /** Work that runs out of time is stopped up to JDK 19, and after that goes on in the background. */
  static <T> T run(ClassLoader loader, int milliseconds, Callable<T> work)
      throws Refused, ExecutionException, InterruptedException, TimeoutException {
    FutureTask<T> task = new FutureTask<>(work);
    Thread worker = new Thread(task);
    worker.setContextClassLoader(loader);
    worker.setDaemon(true);
    denied = null;
    worker.start();
    try {
      T result = task.get(milliseconds, TimeUnit.MILLISECONDS);
      Permission refused = denied;
      if (refused != null) throw new Refused(refused);
      return result;
    } catch (TimeoutException endless) {
      try {
        worker.stop();
        worker.join(milliseconds);
      } catch (UnsupportedOperationException unstoppable) {
        endless.addSuppressed(unstoppable);
      }
      throw endless;
    }
  }
}
