package unusual;

import java.io.*;
import java.util.*;

/** Failures that only a seldom seen client can cause. A comment gives the category of its line. */
public class Unusual {
  protected int parts = 1;
  protected String name = "";
  private final List<String> names = new ArrayList<>();

  public interface Step<E extends Exception> { int run(int input) throws E; }

  public abstract static class Source {
    protected abstract String read() throws IOException;
  }

  public final int share() {
    return 8 / parts; // unusual_object
  }

  protected final int width() {
    return name.length(); // unusual_object
  }

  public final List<String> getNames() { return names; }

  public final String first() {
    return names.isEmpty() ? "" : names.get(0); // unusual_object
  }

  public static final class Cursor {
    private int at;

    public char next() {
      int index = at++;
      if (index > 0) throw new IllegalStateException(); // deliberate
      return 'a';
    }

    public int left() {
      return 8 / (2 - at); // unusual_object
    }
  }

  public static class Node {
    protected final List<String> labels = new ArrayList<>();
    private final List<String> children = new ArrayList<>();
    private int depth = 1;

    protected List<String> children() { return children; }

    protected void setDepth(int depth) { this.depth = depth; }

    public final String label() {
      return labels.isEmpty() ? "" : labels.get(0); // unusual_object
    }

    public final String child() {
      return children.isEmpty() ? "" : children.get(0); // unusual_object
    }

    public final int indent() {
      return 8 / depth; // unusual_object
    }
  }

  public static int attempt(Step<?> step) {
    int done = 0;
    try {
      if (step != null) step.run(0);
      done++;
    } catch (Exception failed) {
      done = 0;
    }
    return 8 / done; // unusual_object
  }

  public static String readAll(Source source) {
    try {
      return source == null ? "" : source.read();
    } catch (IOException failed) {
      throw new UncheckedIOException(failed); // deliberate
    }
  }

  /** It leaves the frames of a test framework out of its trace. */
  public static final class Refusal extends IllegalArgumentException {
    @Override public Throwable fillInStackTrace() {
      super.fillInStackTrace();
      List<StackTraceElement> kept = new ArrayList<>();
      for (StackTraceElement frame : getStackTrace()) {
        if (!frame.getClassName().equals("org.junit.Assert")) kept.add(frame);
      }
      setStackTrace(kept.toArray(new StackTraceElement[0]));
      return this;
    }
  }

  public static void refuses(int count) {
    if (count < 0) throw new Refusal(); // deliberate
  }

  public static Object charset(String name) {
    return name == null || !name.equals("a") ? null : java.nio.charset.Charset.forName(name); // accident
  }

  public static void greet(Appendable out) throws IOException {
    if (out != null) out.append('a').append('b').append('c'); // unusual_object
  }
}
