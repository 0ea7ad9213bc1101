// Digits and letters exist beyond ASCII.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    char symbol = Verifier.nondetChar();
    int[] counts = new int[10];
    //~ exception_free [1635] if (Character.isDigit(symbol)) counts[symbol - '0']++;
    if (symbol < 128 && Character.isDigit(symbol)) counts[symbol - '0']++;
    //~ exception_free [97] int digit = Character.digit(symbol, 11);
    int digit = Character.digit(symbol, 10);
    if (digit >= 0) counts[digit]++;
    //~ assertion_free [255] if (symbol < 256) assert Character.toUpperCase(symbol) <= symbol;
    if (symbol < 128) assert Character.toUpperCase(symbol) <= symbol;
  }
}
