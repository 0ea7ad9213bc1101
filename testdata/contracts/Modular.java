// A caller knows only the postcondition.
// twin fails: Modular.use: the result of Modular.size()
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class Modular {
  static int size() {
    int result = 4;
    Contract.postcondition(result > 0); // twin: Contract.postcondition(result >= 0);
    return result;
  }
  static int use() {
    return 100 / size();
  }
}
