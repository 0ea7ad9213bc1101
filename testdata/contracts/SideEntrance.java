// A method needs its invariant also when it is called through an interface, in a clause, or by code
// that the invariant shares.
// twin fails: SideEntrance.step: class invariant of this fails when it is called
// twin fails: SideEntrance.gap: relies on a class invariant
// twin fails: InClause.step: class invariant of this fails when it is called
// twin fails: InClause.mend: class invariant of this fails when it is called
// twin fails: InClause.gap: relies on a class invariant
// twin fails: Shared.step: postcondition of Shared.gap() fails
// twin fails: Shared.gap: relies on a class invariant
// twin fails: Shared.<init>: relies on
import org.jprecheck.Contract;
import org.jprecheck.Verify;

interface Gap {
  int gap();
}

@Verify class SideEntrance implements Gap {
  private int low, high;
  void classInvariant() {
    Contract.invariant(low == high);
  }
  public int gap() {
    int gap = high - low;
    Contract.postcondition(gap == 0);
    return gap;
  }
  void step() {
    Gap view = this;
    low++;
    high++; // twin: view.gap(); high++;
    view.gap();
  }
}

@Verify class InClause {
  private int low, high;
  void classInvariant() {
    Contract.invariant(low == high);
  }
  int gap() {
    int gap = high - low;
    Contract.postcondition(gap == 0);
    return gap;
  }
  private void mend() {
    Contract.old(high); // twin: Contract.old(gap());
    high = low;
    Contract.postcondition(gap() == 0 && high == low);
  }
  void step() {
    low++;
    mend();
  }
}

@Verify class Shared {
  private int low, high;
  void classInvariant() {
    Contract.invariant(Judge.isLevel(this));
  }
  int gap() {
    int gap = high - low;
    Contract.postcondition(gap == 0);
    return gap;
  }
  void step() {
    low++;
    high++; // twin: Judge.isLevel(this); high++;
    Judge.isLevel(this);
  }
}

class Judge {
  static boolean isLevel(Shared shared) {
    return shared.gap() == 0;
  }
}
