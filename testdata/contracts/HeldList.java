// A field's list runs no code of the caller's if the class has made it, and keeps no contract if it
// is of any other class. An invariant cannot speak of its size.
// twin fails: HeldList.push: the class of an object that the caller chooses
// twin fails: HeldList.pop: the class of an object that the caller chooses
// twin fails: Sized.<init>: may read or write anything
// twin fails: Sized.first: may read or write anything
// twin throws: new HeldList<String>().push("a");
// twin throws: List<String> words = new ArrayList<>(List.of("a")); Sized it = new Sized(words); words.clear(); it.first();
import java.util.*;
import org.jprecheck.*;

class HeldList<T> {
  private final List<T> items = new ArrayList<>(); // twin: private final List<T> items = List.of();
  private int pushes;

  @Verify void push(T item) {
    Contract.precondition(items != null && pushes == 0);
    items.add(item);
    pushes++;
    Contract.postcondition(pushes == 1);
  }

  @Verify T pop() {
    Contract.precondition(items != null && !items.isEmpty());
    return items.remove(items.size() - 1);
  }
}

class Sized {
  private final List<String> words;

  Sized(List<String> words) {
    Contract.precondition(words != null && words.size() > 0);
    this.words = words;
  }

  void classInvariant() {
    Contract.invariant(words != null); // twin: Contract.invariant(words != null && words.size() > 0);
  }

  @Verify String first() {
    return words.isEmpty() ? null : words.get(0); // twin: return words.get(0);
  }
}
