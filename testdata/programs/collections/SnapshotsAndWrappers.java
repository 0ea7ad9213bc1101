// A copy-on-write list may change under its iterator, and a synchronized list may not.
import java.util.*;
import java.util.concurrent.*;

class Main {
  public static void main(String[] args) {
    //~ exception_free [["a"]] List<String> names = Collections.synchronizedList(new ArrayList<>());
    List<String> names = new CopyOnWriteArrayList<>();
    for (String name : args) names.add(name);
    for (String name : names) names.add(name.trim());
    Queue<String> queue = new ArrayBlockingQueue<>(2);
    //~ exception_free [["a", "b", "c"]] for (String name : args) queue.add(name);
    for (String name : args) queue.offer(name);
    List<Object> numbers = (List) Collections.checkedList(new ArrayList<Integer>(), Integer.class);
    //~ exception_free [] numbers.add("1");
    numbers.add(1);
    //~ exception_free [] Collections.EMPTY_LIST.addAll(numbers);
    numbers.addAll(Collections.EMPTY_SET);
  }
}
