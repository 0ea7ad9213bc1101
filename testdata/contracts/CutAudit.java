// An assert that no proof backs must not hide the runs that follow it from an audit.
// twin fails: CutAudit.share: divisor
// twin fails: Narrowed.put: any subtype
// twin throws: new CutAudit().share();
// twin throws: Narrowed it = new Narrowed(); it.renew(true); it.put(1);
import org.jprecheck.*;

class CutAudit {
  int parts;

  @Verify void count() {
    CutAudit[] box = {this};
    int i = 0;
    assert i == 0;
    while (i < 3) {
      if (i == 3) box[0].parts = 0; // twin: if (i == 2) box[0].parts = 0;
      i++;
    }
  }

  @Verify int share() {
    parts = 1;
    count();
    return 10 / parts;
  }
}

class Narrowed {
  private Object[] items = new Object[1];

  void renew(boolean narrows) {
    if (narrows) return; // twin: assert !narrows;
    items = narrows ? new String[1] : new Object[1];
  }

  @Verify void put(Integer item) {
    Contract.precondition(items != null && items.length > 0);
    items[0] = item;
  }
}
