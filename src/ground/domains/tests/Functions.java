import java.lang.reflect.Method;
import java.util.Scanner;

/** For each line with a name and the bits of two operands, the bits that Math and StrictMath give. */
public class Functions {
  public static void main(String[] args) throws Exception {
    StringBuilder out = new StringBuilder();
    for (Scanner in = new Scanner(System.in); in.hasNextLine(); out.append('\n')) {
      String[] words = in.nextLine().split(" ");
      double x = Double.longBitsToDouble(Long.parseLong(words[1]));
      double y = Double.longBitsToDouble(Long.parseLong(words[2]));
      for (Class<?> owner : new Class<?>[] {Math.class, StrictMath.class}) {
        out.append(Double.doubleToLongBits(call(owner, words[0], x, y))).append(' ');
      }
      out.append(Double.doubleToLongBits(intrinsic(words[0], x, y)));
    }
    System.out.print(out);
  }

  private static double call(Class<?> owner, String name, double x, double y) throws Exception {
    if (name.equals("atan2") || name.equals("hypot") || name.equals("pow")) {
      return (Double) owner.getMethod(name, double.class, double.class).invoke(null, x, y);
    }
    Method method = owner.getMethod(name, double.class);
    return (Double) method.invoke(null, x);
  }

  /** A JVM may have its own code for a direct call. */
  private static double intrinsic(String name, double x, double y) throws Exception {
    switch (name) {
      case "sin": return Math.sin(x);
      case "cos": return Math.cos(x);
      case "tan": return Math.tan(x);
      case "sinh": return Math.sinh(x);
      case "tanh": return Math.tanh(x);
      case "exp": return Math.exp(x);
      case "log": return Math.log(x);
      case "log10": return Math.log10(x);
      case "cbrt": return Math.cbrt(x);
      case "pow": return Math.pow(x, y);
      default: return call(Math.class, name, x, y);
    }
  }
}
