// The object of the previous iteration is not the one being written.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static class Box { int value; }

  public static void main(String[] args) {
    Box previous = new Box();
    previous.value = 1;
    while (Verifier.nondetBoolean()) {
      Box box = new Box();
      Box kept = Verifier.nondetBoolean() ? box : previous;
      //~ exception_free [true, true] previous.value = 1;
      box.value = 1;
      System.out.println(1 / kept.value);
      previous = box;
    }
  }
}
