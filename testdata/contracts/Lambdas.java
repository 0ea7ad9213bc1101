// The caller's function may call the library again, may throw, and gives any value of its type.
// twin fails: Lambdas.twice: divisor
// twin fails: Lambdas.length: null
// twin fails: Lambdas.kept: divisor
// twin fails: Lambdas.lent: an object that the method has created
// twin fails: Lambdas.caught: may catch an exception of the caller's code
// twin fails: Lambdas.asked: misplaced clause
// twin fails: Reentered.visit: may not hold when the caller's code runs
// twin fails: Reentered.share: relies on a class invariant
// twin fails: Unwound.visit: when an exception leaves
// twin throws: Lambdas.twice(x -> 0);
// twin throws: Lambdas.length(() -> null);
// twin throws: Lambdas it = new Lambdas(); it.kept(() -> it.parts = 0);
// twin throws: Lambdas.lent(cells -> { if (cells != null) cells[0] = 0; });
// twin throws: Lambdas.caught(() -> { throw new IllegalStateException(); }, new int[1]);
// twin throws: Reentered it = new Reentered(); it.visit(it::share);
import java.util.function.*;
import org.jprecheck.*;

class Lambdas {
  int parts;

  @Verify static int twice(IntUnaryOperator step) {
    Contract.precondition(step != null);
    return 10 / (step.applyAsInt(step.applyAsInt(1)) | 1); // twin: return 10 / step.applyAsInt(step.applyAsInt(1));
  }

  @Verify static int length(Supplier<String> source) {
    Contract.precondition(source != null);
    String text = source.get();
    return text == null ? 0 : text.length(); // twin: return text.length();
  }

  @Verify int kept(Runnable action) {
    Contract.precondition(action != null);
    int local = parts = 2;
    action.run();
    return 10 / local; // twin: return 10 / parts;
  }

  @Verify static int lent(Consumer<int[]> user) {
    Contract.precondition(user != null);
    int[] cells = {1};
    user.accept(null); // twin: user.accept(cells);
    return 10 / cells[0];
  }

  @Verify static void caught(Runnable action, int[] cells) {
    Contract.precondition(action != null && cells != null && cells.length > 0);
    try {
      if (cells.length > 1) action.run(); // twin: action.run();
    } finally { // twin: } catch (IllegalStateException e) { cells[-1] = 0; } finally {
      cells[0] = 0;
    }
  }

  @Verify static void asked(IntPredicate test) {
    Contract.precondition(test != null); // twin: Contract.precondition(test != null && test.test(0));
  }
}

@Verify class Reentered {
  private int parts = 1;

  void classInvariant() {
    Contract.invariant(parts > 0);
  }

  int share() {
    return 10 / parts;
  }

  int visit(Runnable action) {
    Contract.precondition(action != null);
    parts = 2; // twin: parts = 0;
    action.run();
    return 10 / parts;
  }
}

class Unwound {
  private int parts = 1;

  void classInvariant() {
    Contract.invariant(parts > 0);
  }

  void visit(Runnable action) {
    Contract.precondition(action != null);
    try {
      action.run();
    } finally {
      parts = 3; // twin: parts = 0;
    }
    parts = 1;
  }
}
