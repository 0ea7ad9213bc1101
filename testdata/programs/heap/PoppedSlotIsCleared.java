import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Object[] stack = new Object[8];
    int size = 0;
    while (Verifier.nondetBoolean()) {
      if (Verifier.nondetBoolean()) {
        if (size < stack.length) stack[size++] = "item";
      } else if (size > 0) {
        stack[size - 1].hashCode();
        //~ exception_free [true, true, true, false, true, false] stack[size - 1] = null;
        stack[--size] = null;
      }
    }
  }
}
