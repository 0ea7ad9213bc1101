import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    StringTokenizer words = new StringTokenizer(Verifier.nondetString(), ";");
    //~ exception_free [";"] words.nextToken();
    while (words.hasMoreTokens()) words.nextToken().charAt(0);
  }
}
