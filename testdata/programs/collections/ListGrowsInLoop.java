import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    int count = Verifier.nondetInt();
    List<Integer> squares = new ArrayList<>();
    for (int i = 0; i < count; i++) squares.add(i * i);
    long sum = 0;
    //~ exception_free [2] for (int i = 0; i <= squares.size(); i++) sum += squares.get(i);
    for (int i = 0; i < squares.size(); i++) sum += squares.get(i);
    //~ exception_free [0] squares.remove(squares.size() - 1);
    if (!squares.isEmpty()) squares.remove(squares.size() - 1);
  }
}
