import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.security.CodeSource;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.Policy;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PropertyPermission;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles and runs calls of a library, each against freshly loaded classes that may not touch files, processes or
 * the network. The working folder has the files "calls" and "class-path", whose entries end at zero bytes. The
 * arguments are the first call to run and the number of calls. Each call gets one line of output.
 */
@SuppressWarnings({"removal", "deprecation"})
public final class Replay {
  private static final int SECONDS_FOR_A_CALL = 3;
  private static final int CALLS_IN_A_BATCH = 200;
  private static final String CALL = "JprecheckCall";
  private static final File CLASSES = new File("classes");
  private static final List<String> HARMLESS = Arrays.asList("accessDeclaredMembers", "getClassLoader");

  /** What the running call was refused. It may have caught the refusal, so its outcome says nothing. */
  private static volatile Permission denied;

  public static void main(String[] args) throws Exception {
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
    String[] calls = entries("calls");
    List<File> classPath = new ArrayList<>();
    for (String root : entries("class-path")) classPath.add(new File(root));
    CLASSES.mkdir();
    enterSandbox();
    int first = Integer.parseInt(args[0]);
    for (int i = first; i < Integer.parseInt(args[1]); i++) {
      // Batches let a run that is out of time still confirm its first calls.
      if (i % CALLS_IN_A_BATCH == 0) compile(calls, i, classPath);
      String outcome;
      try {
        outcome = run(i, calls[i], classPath);
      } catch (TimeoutException endless) {
        out.println(i + "\tundecided\tit did not end within " + SECONDS_FOR_A_CALL + " seconds");
        break;
      }
      out.println(i + "\t" + outcome);
    }
    Runtime.getRuntime().halt(0);
  }

  private static String[] entries(String file) throws IOException {
    return new String(Files.readAllBytes(Paths.get(file)), StandardCharsets.UTF_8).split("\0");
  }

  private static void enterSandbox() {
    ClassLoader own = Replay.class.getClassLoader();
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
    PrintStream nowhere = new PrintStream(new OutputStream() {
      @Override
      public void write(int ignored) {}
    });
    System.setOut(nowhere);
    System.setSecurityManager(new SecurityManager());
  }

  /** Leaves out the calls of the batch that do not compile. */
  private static void compile(String[] calls, int first, List<File> classPath) throws IOException {
    List<File> sources = new ArrayList<>();
    for (int i = first; i < Math.min(calls.length, first + CALLS_IN_A_BATCH); i++) {
      String head = "public class " + CALL + i + " { public static void run() throws Throwable {\n";
      File source = new File(CALL + i + ".java");
      Files.write(source.toPath(), (head + calls[i] + "\n} }\n").getBytes(StandardCharsets.UTF_8));
      sources.add(source);
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      files.setLocation(StandardLocation.CLASS_PATH, classPath);
      files.setLocation(StandardLocation.CLASS_OUTPUT, Arrays.asList(CLASSES));
      // Otherwise the compiler would look for plugins and sources in the library.
      files.setLocation(StandardLocation.ANNOTATION_PROCESSOR_PATH, new ArrayList<File>());
      files.setLocation(StandardLocation.SOURCE_PATH, new ArrayList<File>());
      for (boolean again = true; again && !sources.isEmpty(); ) {
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        List<String> options = Arrays.asList("-nowarn", "-proc:none");
        javac.getTask(null, files, errors, options, null, files.getJavaFileObjectsFromFiles(sources)).call();
        again = false;
        for (Diagnostic<? extends JavaFileObject> error : errors.getDiagnostics()) {
          if (error.getKind() == Diagnostic.Kind.ERROR && error.getSource() != null) {
            again |= sources.remove(new File(new File(error.getSource().getName()).getName()));
          }
        }
      }
    }
  }

  private static String run(int index, String call, List<File> classPath) throws Exception {
    if (!new File(CLASSES, CALL + index + ".class").exists()) return "undecided\tit does not compile on this JDK";
    try (URLClassLoader loader = new LibraryLoader(classPath)) {
      FutureTask<String> task = new FutureTask<>(() -> {
        Method run = loader.loadClass(CALL + index).getMethod("run");
        try {
          run.invoke(null);
          return "other\tit returned";
        } catch (InvocationTargetException wrapper) {
          // An exception's methods may be the library's, so they too run within the time limit.
          return describe(wrapper.getCause(), CALL + index, call.split("\n").length + 1);
        }
      });
      Thread worker = new Thread(task);
      worker.setContextClassLoader(loader);
      worker.setDaemon(true);
      denied = null;
      worker.start();
      String outcome;
      try {
        outcome = task.get(SECONDS_FOR_A_CALL, TimeUnit.SECONDS);
      } catch (ExecutionException broken) {
        outcome = "undecided\tit met " + word(broken.getCause().getClass().getName());
      }
      Permission refused = denied;
      return refused == null ? outcome : "undecided\tit needs a " + word(refused.getClass().getName());
    }
  }

  private static String describe(Throwable thrown, String caller, int lastLine) {
    if (thrown instanceof Error) return "undecided\tit met " + word(thrown.getClass().getName());
    StringBuilder classes = new StringBuilder();
    for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
      classes.append(word(type.getName())).append(' ');
    }
    StringBuilder frames = new StringBuilder();
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (frame.getClassName().equals(caller) && frame.getMethodName().equals("run")) {
        if (frame.getLineNumber() < lastLine) return "other\tan earlier statement threw";
        break;
      }
      frames.append(word(frame.getClassName())).append(':').append(frame.getLineNumber()).append(' ');
    }
    return "threw\t" + classes + "\t" + frames;
  }

  private static String word(String name) {
    return name.replaceAll("\\s", "_");
  }

  /** A library may read the resources in its own jars. A class folder may hold anything, so it stays closed. */
  private static final class LibraryLoader extends URLClassLoader {
    LibraryLoader(List<File> classPath) throws IOException {
      super(new URL[] {CLASSES.toURI().toURL()}, Replay.class.getClassLoader().getParent());
      for (File root : classPath) addURL(root.toURI().toURL());
    }

    @Override
    protected PermissionCollection getPermissions(CodeSource source) {
      return source.getLocation().getPath().endsWith("/") ? new Permissions() : super.getPermissions(source);
    }
  }
}
