// A failure is not certain if it rests on what only a callee's contract allows.
// twin fails: Invented.doubtful: may fail; with the result of Invented.four()
// twin fails: Invented.certain: Invented.certain(int) fails
import org.jprecheck.*;

@Verify class Invented {
  static int four() {
    int result = 4;
    Contract.postcondition(result > 0);
    return result;
  }

  static void doubtful() {
    int size = four();
    Contract.postcondition(size > 0); // twin: Contract.postcondition(size == 4);
  }

  static void certain(int size) {
    Contract.precondition(size > 0);
    Contract.postcondition(size > 0); // twin: Contract.postcondition(size == 4);
  }
}
