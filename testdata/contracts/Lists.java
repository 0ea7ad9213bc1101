// A list, a set or a map of the caller's keeps its documented contract, and has its type arguments.
// twin fails: Lists.sum: null
// twin fails: Lists.last: IndexOutOfBoundsException
// twin fails: Lists.append: postcondition
// twin fails: Lists.count: NullPointerException
// twin fails: Lists.initial: the class of an object that the caller chooses
// twin fails: Lists.copy: ConcurrentModificationException
// twin fails: Lists.drain: IndexOutOfBoundsException
// twin fails: Lists.width: divisor
// twin throws: Lists.sum(Arrays.asList(1, null));
// twin throws: Lists.last(List.of("a"));
// twin throws: Lists.count(new TreeMap<>(), "a"); Lists.count(new TreeMap<>(), Lists.NO_KEY);
// twin throws: List<String> both = new ArrayList<>(List.of("a")); Lists.drain(both, both);
// twin throws: Lists.width(List.of(new Column()));
import java.util.*;
import org.jprecheck.*;

class Column {
  int width;
}

class Lists {
  static final String NO_KEY = "a"; // twin: static final String NO_KEY = null;

  @Verify static int sum(List<Integer> numbers) {
    Contract.precondition(numbers != null);
    int sum = 0;
    for (Integer number : numbers) if (number != null) sum += number; // twin: for (Integer number : numbers) sum += number;
    return sum;
  }

  @Verify static <T> T last(List<T> items) {
    Contract.precondition(items != null && !items.isEmpty());
    return items.get(items.size() - 1); // twin: return items.get(items.size());
  }

  @Verify static <T> void append(List<T> items, T item) {
    Contract.precondition(items != null && items.size() < 100);
    int before = Contract.old(items.size());
    items.add(item);
    Contract.postcondition(items.size() == before + 1); // twin: Contract.postcondition(items.size() == before);
  }

  @Verify static int count(Map<String, Integer> counts, String key) {
    Contract.precondition(counts != null && key != null); // twin: Contract.precondition(counts != null);
    Integer count = counts.get(key);
    return count == null ? 0 : count;
  }

  @Verify static int initial(List<? extends String> words) { // twin: @Verify static int initial(List<? super String> words) {
    Contract.precondition(words != null && words.size() > 0);
    String word = (String) words.get(0);
    return word == null || word.isEmpty() ? 0 : word.charAt(0);
  }

  @Verify static int copy(Collection<String> from, List<String> to) {
    Contract.precondition(from != null && to != null);
    List<String> copy = new ArrayList<>();
    for (String word : from) copy.add(word); // twin: for (String word : from) to.add(word);
    return copy.size();
  }

  @Verify static void drain(List<String> first, Collection<String> second) {
    Contract.precondition(first != null && second != null && first.size() > 0);
    second.size(); // twin: second.clear();
    first.get(0);
  }

  @Verify static int width(List<Column> columns) {
    Contract.precondition(columns != null && columns.size() > 0);
    Column column = columns.get(0);
    return column == null || column.width == 0 ? 0 : 80 / column.width; // twin: return column == null ? 0 : 80 / column.width;
  }
}
