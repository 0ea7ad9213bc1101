import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    TreeMap<Integer, String> grades = new TreeMap<>();
    //~ exception_free [10] grades.put(20, "fail");
    grades.put(0, "fail");
    grades.put(50, "pass");
    int points = Verifier.nondetInt();
    if (points < 0) return;
    grades.floorEntry(points).getValue().length();
  }
}
