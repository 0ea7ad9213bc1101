// A query that the class path implements is not taken to change nothing.
// twin fails: WritingQuery.keep: an object that the caller chooses
// twin fails: WritingQuery.share: WritingQuery.keep
// twin fails: WritingQuery.hashed: an object that the caller chooses
// twin fails: Seeker.find: may change while it looks
// twin throws: WritingQuery.share();
// twin throws: WritingQuery.hashed(new Key());
// twin throws: new Seeker().find();
import java.util.*;
import org.jprecheck.*;

class WritingQuery {
  static final int[] PARTS = {1};
  static int total;

  @Verify static void keep(Comparator<String> order) {
    Contract.precondition(order != null);
    int before = Contract.old(total);
    order.compare("a", "b");
    Contract.postcondition(total == before);
  }

  @Verify static int share() {
    total = 1;
    keep((a, b) -> 0); // twin: keep((a, b) -> total = 0);
    return 10 / total;
  }

  @Verify static int hashed(Object any) {
    Contract.precondition(any != null);
    PARTS[0] = 1;
    any.hashCode();
    return 10 / PARTS[0];
  }
}

class Key {
  public int hashCode() {
    int[][] box = {WritingQuery.PARTS};
    return box[0][0]; // twin: return box[0][0] = 0;
  }
}

final class Seeker {
  private final List<String> names = new ArrayList<>();

  Seeker() {
    names.add("name");
  }

  public boolean equals(Object other) {
    if (names != null) names.size(); // twin: if (names != null) names.clear();
    return true;
  }

  @Verify void find() {
    Contract.precondition(names != null);
    int at = names.indexOf(this);
    if (at >= 0) names.get(at);
  }
}
