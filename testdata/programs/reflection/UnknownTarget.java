// A class whose name is an input may be any class.
// unproven: reflection whose target is not a constant leaves the world open
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    try {
      Class.forName(Verifier.nondetString());
    } catch (ClassNotFoundException | LinkageError absent) {
      System.out.println("no such class");
    }
  }
}
