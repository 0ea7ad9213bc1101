// Known numbers are exact at any size, and unknown ones keep their signs.
import java.math.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    BigInteger mersenne = BigInteger.ONE.shiftLeft(127).subtract(BigInteger.ONE);
    //~ assertion_free [] assert mersenne.bitCount() == 128;
    assert mersenne.toString().equals("170141183460469231731687303715884105727");
    //~ exception_free [] BigInteger.valueOf(3).modInverse(mersenne.add(BigInteger.TWO));
    BigInteger.valueOf(3).modInverse(mersenne);
    BigInteger any = BigInteger.valueOf(Verifier.nondetLong());
    //~ exception_free [0] mersenne.divide(any.pow(2));
    mersenne.divide(any.abs().add(BigInteger.ONE));
    //~ exception_free [5] any.shiftLeft(Integer.MAX_VALUE);
    any.mod(BigInteger.valueOf(97)).intValueExact();
  }
}
