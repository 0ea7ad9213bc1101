// What the caller's objects can do without breaking the contracts of their types.
// twin fails: ClientPowers.length: null
// twin fails: ClientPowers.dropFirst: postcondition
// twin fails: ClientPowers.report: an object that the method has created
// twin fails: Unready.<init>: an object that the method has created
// twin fails: Unready.share: relies on a class invariant
// twin throws: ClientPowers.length(new Object() { public String toString() { return null; } });
// twin throws: ClientPowers.dropFirst(new AbstractList<String>() { public int size() { return Integer.MAX_VALUE; } public String get(int i) { return ""; } public String remove(int i) { return ""; } });
// twin throws: ClientPowers.report(it -> { if (it instanceof Throwable e) e.addSuppressed(new Error()); });
// twin throws: new Unready(new Object() { public boolean equals(Object it) { return it != null && ((Unready) it).share() > 0; } });
import java.util.*;
import java.util.function.*;
import org.jprecheck.*;

class ClientPowers {
  @Verify static int length(Object any) {
    Contract.precondition(any != null);
    String text = any.toString();
    return text == null ? 0 : text.length(); // twin: return text.length();
  }

  // The size of a longer list is the greatest int too.
  @Verify static void dropFirst(List<String> list) {
    Contract.precondition(list != null && !list.isEmpty());
    int before = Contract.old(list.size());
    list.remove(0);
    Contract.postcondition(list.size() < before || before == Integer.MAX_VALUE); // twin: Contract.postcondition(list.size() < before);
  }

  @Verify static int report(Consumer<Object> listener) {
    Contract.precondition(listener != null);
    ArrayIndexOutOfBoundsException raised = raise();
    listener.accept(null); // twin: listener.accept(raised);
    return 10 / (1 - raised.getSuppressed().length);
  }

  private static ArrayIndexOutOfBoundsException raise() {
    try {
      (new int[0])[0] = 1;
      return null;
    } catch (ArrayIndexOutOfBoundsException raised) {
      return raised;
    }
  }
}

@Verify class Unready {
  private int parts;

  Unready(Object other) {
    try {
      if (other != null) other.equals(null); // twin: if (other != null) other.equals(this);
    } finally {
      parts = 1;
    }
  }

  void classInvariant() {
    Contract.invariant(parts > 0);
  }

  int share() {
    return 10 / parts;
  }
}
