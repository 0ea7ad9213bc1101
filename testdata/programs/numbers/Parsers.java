// A parser throws on most strings, and is exact on a constant.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int port;
    try {
      port = Integer.parseInt(Verifier.nondetString());
    //~ exception_free ["x"] } catch (ArithmeticException rejected) {
    } catch (NumberFormatException rejected) {
      //~ exception_free ["x"] port = Byte.parseByte("128");
      //~ exception_free ["x"] port = Integer.decode("080");
      port = Integer.decode("0x50");
    }
    //~ exception_free ["1"] assert Double.parseDouble("1,5") == 1.5;
    assert Double.parseDouble(" 15e-1f") == 1.5;
    //~ assertion_free ["1"] assert Long.toString(-255, 16).equals("ff");
    assert Long.toString(-255, 16).equals("-ff");
    //~ assertion_free ["-2147483648"] assert Integer.toString(port).length() <= 10;
    assert Integer.toString(port).length() <= 11;
  }
}
