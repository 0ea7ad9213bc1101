// Only an error that the JVM itself throws twice is excused.
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  interface Resource extends AutoCloseable {
    @Override void close();
  }

  static int deep(int depth) { return deep(depth + 1) + 1; }

  static Error overflow() {
    try {
      deep(0);
    } catch (StackOverflowError error) {
      return error;
    }
    return new Error();
  }

  public static void main(String[] args) {
    try (BufferedReader a = new BufferedReader(new FileReader("a")); FileReader b = new FileReader("b")) {
      System.out.println(a.readLine() + b.read());
    } catch (IOException e) {
      System.out.println(e.getMessage());
    }
    int[] count = {0};
    //~ exception_free [] Error e = new OutOfMemoryError(); try (Resource r = () -> { throw e; }) { throw e; }
    //~ exception_free [] Error e = overflow(); try (Resource r = () -> { throw e; }) { throw e; }
    //~ exception_free [] Error e = overflow(); e.addSuppressed(e);
    try (Resource r = () -> count[0]++) { count[0] = Verifier.nondetInt(); }
  }
}
