// An argument may be the object in a constant, and an array of any interface may hold a lambda.
// twin fails: SameObject.flag: SameObject.UNSET
// twin fails: SameObject.inEnum: field of an enum
// twin fails: SameObject.number: postcondition
// twin fails: SameObject.text: postcondition
// twin fails: SameObject.rows: postcondition
// twin throws: SameObject.flag(SameObject.UNSET);
// twin throws: SameObject.inEnum(Option.ONLY.value);
// twin throws: SameObject.number(SameObject.NONE);
// twin throws: SameObject.text(SameObject.EMPTY);
// twin throws: SameObject.rows(new Narrow[][] {{() -> {}}});
import org.jprecheck.Contract;
import org.jprecheck.Verify;

interface Wide {
  void run();
}

interface Narrow extends Wide {}

enum Option {
  ONLY;
  final Boolean value = new Boolean(true);
}

@SuppressWarnings("removal")
class SameObject {
  static final Boolean UNSET = new Boolean(false);
  static final Integer NONE = new Integer(0);
  static final String EMPTY = new String("");
  @Verify static void flag(Boolean flag) {
    Contract.postcondition(flag != UNSET || !flag); // twin: Contract.postcondition(flag != UNSET);
  }
  @Verify static void inEnum(Boolean flag) {
    Contract.postcondition(Option.ONLY != null); // twin: Contract.postcondition(flag != Option.ONLY.value);
  }
  @Verify static void number(Integer number) {
    Contract.postcondition(NONE != null); // twin: Contract.postcondition(number != NONE);
  }
  @Verify static void text(String text) {
    Contract.postcondition(EMPTY != null); // twin: Contract.postcondition(text != EMPTY);
  }
  @Verify static void rows(Wide[][] rows) {
    Contract.precondition(rows instanceof Narrow[][] && rows.length > 0);
    Wide[] row = rows[0];
    Contract.postcondition(rows != null); // twin: Contract.postcondition(row == null || row.length == 0 || row[0] == null);
  }
}
