import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Integer limit = Verifier.nondetBoolean() ? null : Integer.valueOf(3);
    //~ exception_free [true] int value = limit;
    int value = Objects.requireNonNullElse(limit, 3);
    assert value == 3;
  }
}
