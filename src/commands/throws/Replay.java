import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles and runs calls of a library, each against freshly loaded classes in the {@link Sandbox}. The working
 * folder has the files "calls" and "class-path", whose entries are separated by zero bytes. The arguments
 * are the first call to run and the number of calls. Each call gets one line of output.
 */
public final class Replay {
  private static final int SECONDS_FOR_A_CALL = 3;
  private static final int CALLS_IN_A_BATCH = 200;
  private static final String CALL = "JprecheckCall";
  private static final File CLASSES = new File("classes");

  public static void main(String[] args) throws Exception {
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
    String[] calls = entries("calls");
    List<File> classPath = new ArrayList<>();
    for (String root : entries("class-path")) classPath.add(new File(root));
    CLASSES.mkdir();
    Sandbox.enter();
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
    try (URLClassLoader loader = Sandbox.load(CLASSES, classPath)) {
      return Sandbox.run(loader, SECONDS_FOR_A_CALL * 1000, () -> {
        Method run = loader.loadClass(CALL + index).getMethod("run");
        try {
          run.invoke(null);
          return "other\tit returned";
        } catch (InvocationTargetException wrapper) {
          // An exception's methods may be the library's, so they too run within the time limit.
          return describe(wrapper.getCause(), CALL + index, call.split("\n").length + 1);
        }
      });
    } catch (Sandbox.Refused refused) {
      return "undecided\tit needs a " + word(refused.getMessage());
    } catch (ExecutionException broken) {
      return "undecided\tit met " + word(broken.getCause().getClass().getName());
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
}
