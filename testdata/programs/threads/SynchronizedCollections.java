import java.util.*;
import java.util.concurrent.*;

class Main {
  public static void main(String[] args) throws Exception {
    List<String> list = Collections.synchronizedList(new ArrayList<>());
    Map<String, String> map = Collections.synchronizedMap(new HashMap<>());
    List<String> copying = new CopyOnWriteArrayList<>();
    Vector<String> vector = new Vector<>();
    StringBuffer text = new StringBuffer();
    Runnable work = () -> {
      list.add("a");
      map.put("a", "b");
      copying.add("a");
      vector.add("a");
      text.append(map.getOrDefault("c", "d").length());
    };
    Thread other = new Thread(work);
    other.start();
    work.run();
    for (String item : copying) System.out.println(item.length());
    synchronized (list) {
      for (String item : list) System.out.println(item.length());
    }
    other.join();
    for (String item : list) {
      //~ exception_free [] Thread late = new Thread(work); late.start(); late.join();
      System.out.println(item);
    }
  }
}
