// An object of the caller's may fit any array, and a Boolean need not be one of the constants.
// twin fails: AnyObject.store: the class of an object that the caller chooses
// twin fails: AnyObject.constant: assertion
// twin fails: AnyObject.same: assertion
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class AnyObject {
  static void store(Object any) {
    Contract.precondition(any != null);
    Object[] cells = new Object[1]; // twin: Object[] cells = new String[1];
    try {
      cells[0] = any;
    } catch (ArrayStoreException e) {
      return;
    }
    assert !(cells instanceof String[]);
  }
  static void constant(Boolean flag) {
    Contract.precondition(flag != null);
    assert flag.equals(Boolean.TRUE) || !flag; // twin: assert flag == Boolean.TRUE || !flag;
  }
  static void same(Boolean first, Boolean second) {
    Contract.precondition(first != null && first == second && first);
    assert second; // twin: assert second == Boolean.TRUE;
  }
}
