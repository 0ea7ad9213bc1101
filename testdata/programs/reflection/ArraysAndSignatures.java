import java.lang.reflect.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int twice(int n) { return 2 * n; }

  public static void main(String[] args) {
    int length = Verifier.nondetInt();
    //~ exception_free [0] if (length < 0 || length > 99) return;
    if (length < 1 || length > 99) return;
    Object numbers = Array.newInstance(long.class, length);
    //~ exception_free [1] Array.set(numbers, 0, 1.5);
    Array.set(numbers, Array.getLength(numbers) - 1, 7);
    for (Method method : Main.class.getDeclaredMethods()) {
      //~ assertion_free [1] assert Modifier.isPublic(method.getModifiers());
      assert method.getParameterTypes().length == 1;
    }
  }
}
