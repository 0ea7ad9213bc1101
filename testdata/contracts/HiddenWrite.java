// A frame and a clause count only if the interpreter finds no other write, by whatever way.
// twin fails: HiddenWrite.byArray: postcondition
// twin fails: HiddenWrite.byJdk: postcondition
// twin fails: HiddenWrite.byAlias: postcondition
// twin fails: HiddenWrite.inClause: misplaced clause
// twin fails: HiddenWrite.afterClause: misplaced clause
// twin fails: Peeking.<init>: reads mutable state
// twin throws: new HiddenWrite().byArray();
// twin throws: new HiddenWrite().byJdk();
// twin throws: new HiddenWrite().byAlias();
import java.util.*;
import org.jprecheck.*;

class HiddenWrite {
  int kept, other;
  HiddenWrite next;

  @Verify void throughArray() {
    HiddenWrite[] box = {new HiddenWrite()}; // twin: HiddenWrite[] box = {this};
    box[0].kept = 1;
  }

  @Verify void byArray() {
    kept = 0;
    throughArray();
    Contract.postcondition(kept == 0);
  }

  public int hashCode() {
    return other = 1; // twin: return kept = 1;
  }

  @Verify void throughJdk() {
    Objects.hashCode(this);
  }

  @Verify void byJdk() {
    kept = 0;
    throughJdk();
    Contract.postcondition(kept == 0);
  }

  @Verify void throughAlias() {
    HiddenWrite holder = new HiddenWrite();
    holder.next = holder; // twin: holder.next = this;
    holder.next.kept = 1;
  }

  @Verify void byAlias() {
    kept = 0;
    throughAlias();
    Contract.postcondition(kept == 0);
  }

  static boolean clears(int[] cells) {
    Arrays.fill(cells, 0);
    return true;
  }

  @Verify static void inClause(int[] cells) {
    Contract.precondition(cells != null && clears(new int[1])); // twin: Contract.precondition(cells != null && clears(cells));
  }

  @Verify static int[] afterClause() {
    int[] made = {1};
    Contract.postcondition(made[0] == 1);
    clears(new int[1]); // twin: clears(made);
    return made;
  }
}

class Peeking {
  private final HiddenWrite[] all = {new HiddenWrite()};

  void classInvariant() {
    Contract.invariant(all != null); // twin: Contract.invariant(all != null && all[0].kept == 0);
  }
}
