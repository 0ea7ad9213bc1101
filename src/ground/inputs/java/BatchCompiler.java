import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Runs the javac jobs of a file and prints the number of each as it ends. A job that fails
 * leaves its messages in OUTPUT.errors.
 */
public final class BatchCompiler {
  private static final int MAX_ERRORS = 10;
  private static final int OWN_RELEASE = SourceVersion.latestSupported().ordinal();
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  public static void main(String[] args) throws IOException {
    DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(args[0])));
    List<Job> jobs = new ArrayList<>();
    while (in.available() > 0) {
      jobs.add(new Job(jobs.size(), in));
    }
    jobs.parallelStream().forEach(Job::run);
  }

  private static String field(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return new String(bytes, UTF_8);
  }

  private static final class Job {
    private final int index;
    private final File output;
    private final int release;
    private final List<File> classPath = new ArrayList<>();
    private final List<Source> sources = new ArrayList<>();

    Job(int index, DataInputStream in) throws IOException {
      this.index = index;
      output = new File(field(in));
      release = Integer.parseInt(field(in));
      for (int left = Integer.parseInt(field(in)); left > 0; left--) {
        classPath.add(new File(field(in)));
      }
      for (int left = Integer.parseInt(field(in)); left > 0; left--) {
        sources.add(new Source(field(in), field(in)));
      }
    }

    void run() {
      try {
        String errors = compile();
        if (errors != null) {
          Files.write(Paths.get(output + ".errors"), errors.getBytes(UTF_8));
        }
      } catch (IOException e) {
        throw new IllegalStateException(e);
      }
      System.out.println(index);
    }

    /** Returns null on success. */
    private String compile() throws IOException {
      List<String> options = new ArrayList<>(Arrays.asList("-g", "-proc:none", "-nowarn"));
      if (release < OWN_RELEASE) {
        options.addAll(Arrays.asList("--release", Integer.toString(release)));
      }
      DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
      StringWriter log = new StringWriter();
      Files.createDirectories(output.toPath());
      try (StandardJavaFileManager files = JAVAC.getStandardFileManager(found, Locale.ROOT, UTF_8)) {
        files.setLocation(StandardLocation.CLASS_OUTPUT, Collections.singleton(output));
        files.setLocation(StandardLocation.CLASS_PATH, classPath);
        files.setLocation(StandardLocation.SOURCE_PATH, Collections.<File>emptyList());
        if (JAVAC.getTask(log, files, found, options, null, sources).call()) {
          return null;
        }
      } catch (RuntimeException | StackOverflowError e) {
        log.append(e.toString());
      }
      String errors =
          found.getDiagnostics().stream()
              .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
              .limit(MAX_ERRORS)
              .map(Job::describe)
              .collect(Collectors.joining("\n"));
      String crash = log.toString().trim().split("\n")[0];
      return errors.isEmpty() ? sources.get(0).getName() + ": javac failed: " + crash : errors;
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
      JavaFileObject file = error.getSource();
      String place = file == null ? "javac" : file.getName() + ":" + error.getLineNumber();
      return place + ": does not compile: " + error.getMessage(Locale.ROOT);
    }
  }

  /** The very text that the cache key was made from. */
  private static final class Source extends SimpleJavaFileObject {
    private final String path;
    private final String text;

    Source(String path, String text) {
      super(new File(path).toURI(), Kind.SOURCE);
      this.path = path;
      this.text = text;
    }

    @Override
    public String getName() {
      return path;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}
