// A client relies on the invariant of any object.
// twin fails: Clients.sum: may be null
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Clients {
  @Verify static int sum(Meter first, Meter second) {
    Contract.precondition(first != null && second != null); // twin: Contract.precondition(first != null);
    first.tick();
    return 100 / first.read() + 100 / second.read();
  }
}
@Verify class Meter {
  private int count = 1;
  void classInvariant() {
    Contract.invariant(count >= 1 && count <= 9);
  }
  public void tick() {
    count = count == 9 ? 1 : count + 1;
  }
  public int read() {
    return count;
  }
}
