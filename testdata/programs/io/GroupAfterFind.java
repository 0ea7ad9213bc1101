import java.util.regex.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Matcher digits = Pattern.compile("[0-9]+").matcher(Verifier.nondetString());
    //~ exception_free ["x"] digits.find(); digits.group();
    if (digits.find()) digits.group().length();
  }
}
