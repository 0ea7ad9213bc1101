// A Scanner keeps its promises for each kind of token, and with a delimiter a token may be empty.
import java.util.Scanner;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Scanner scanner = new Scanner(Verifier.nondetString()).useDelimiter(",");
    //~ exception_free ["1.5"] if (scanner.hasNextFloat()) scanner.nextShort();
    if (scanner.hasNextShort()) scanner.nextShort();
    //~ exception_free ["x"] if (scanner.hasNext()) Integer.parseInt(scanner.next("\\d{1,4}"));
    if (scanner.hasNext("\\d{1,4}")) Integer.parseInt(scanner.next("\\d{1,4}"));
    //~ exception_free [",,a"] if (scanner.hasNext()) scanner.next().charAt(0);
    if (scanner.hasNext()) scanner.next().length();
    //~ exception_free [""] String.CASE_INSENSITIVE_ORDER.compare("a", null);
    assert String.CASE_INSENSITIVE_ORDER.compare("a", "B") < 0;
  }
}
