import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static void share(int parts) {
    try {
      System.out.println(12 / parts);
    } finally {
      System.out.println("done");
    }
  }

  public static void main(String[] args) {
    try {
      share(Verifier.nondetInt());
    //~ exception_free [0] } catch (IllegalStateException e) {
    } catch (ArithmeticException e) {
      System.out.println("no parts");
    }
  }
}
