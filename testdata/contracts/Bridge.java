// An override of a generic method takes its own type, and callers answer for the cast.
// twin fails: Bridge.use: cast may fail
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Bridge<T> {
  @Verify int weigh(T item) {
    int weight = 1;
    Contract.postcondition(weight > 0);
    return weight;
  }
  @Verify static int use(Bridge<Object> any) {
    Contract.precondition(any != null);
    return 10 / any.weigh("text"); // twin: return 10 / any.weigh(new int[0]);
  }
}

class OfTexts extends Bridge<String> {
  @Override int weigh(String item) {
    return 2;
  }
}
