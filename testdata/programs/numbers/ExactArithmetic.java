// The exact operations throw on overflow and only then.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int side = Verifier.nondetInt();
    //~ exception_free [46341] if (side < 0 || side > 46341) return;
    if (side < 0 || side > 46340) return;
    int area = Math.multiplyExact(side, side);
    //~ exception_free [46340] System.out.println(Math.addExact(area, 100000));
    System.out.println(Math.addExact(area, 1000));
    //~ exception_free [46340] System.out.println(Math.toIntExact(2L * area));
    System.out.println(Math.toIntExact(1L + area));
  }
}
