// What the class path itself supplies is not taken to keep the contract of a caller's object.
// twin fails: Supplied.runFirst: an object that the caller chooses
// twin fails: Supplied.applyFirst: an object that the caller chooses
// twin fails: Supplied.append: an object that the caller chooses
// twin fails: Supplied.first: type arguments exclude
// twin throws: new Supplied().runFirst();
// twin throws: new Supplied().applyFirst();
// twin throws: new Supplied().append();
// twin throws: new Supplied().first();
import java.util.*;
import org.jprecheck.*;

interface Step {
  int apply(int x);
}

class Journal {
  final List<String> lines;

  Journal(List<String> lines) {
    this.lines = lines;
  }
}

class Supplied {
  private final List<Runnable> tasks = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final Step[] steps = {null}; // twin: private final Step[] steps = {x -> 1 / x};
  private final Journal journal = new Journal(new ArrayList<>()); // twin: private final Journal journal = new Journal(List.of());

  Supplied() {
    tasks.add(null); // twin: tasks.add(() -> { throw new IllegalStateException(); });
  }

  @Verify void runFirst() {
    Contract.precondition(tasks != null && !tasks.isEmpty());
    Runnable task = tasks.get(0);
    if (task != null) task.run();
  }

  @Verify void applyFirst() {
    Contract.precondition(steps != null && steps.length > 0);
    Step step = steps[0];
    if (step != null) step.apply(0);
  }

  @Verify void append() {
    Contract.precondition(journal != null && journal.lines != null);
    journal.lines.add("line");
  }

  @Verify String first() {
    Contract.precondition(names != null);
    names.clear();
    names.add("name"); // twin: ((List) names).add(1);
    return names.get(0);
  }
}
