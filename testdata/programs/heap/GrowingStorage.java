import java.util.Arrays;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String[] items = new String[2];
    int size = 0;
    while (size < 100000 && Verifier.nondetBoolean()) {
      //~ exception_free [true, true, true] if (size > items.length) items = Arrays.copyOf(items, 2 * size);
      if (size == items.length) items = Arrays.copyOf(items, 2 * size);
      items[size++] = "item";
    }
    //~ exception_free [true, false] if (size > 0) items[items.length - 1].length();
    if (size > 0) items[size - 1].length();
  }
}
