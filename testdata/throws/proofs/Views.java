package views;

import java.util.*;
import java.util.stream.*;

/** Views that the library keeps and also hands out. */
public class Views {
  public static final class Window {
    public final List<String> all = new ArrayList<>();
    public final List<String> part = all.subList(0, 0);

    //! Window it = new Window(); it.all.add("a"); it.sizeOfStale();
    public int sizeOfStale() { return part.size(); }
  }

  public static final class Guarded {
    public final List<Object> numbers = (List) Collections.checkedList(new ArrayList<>(), Integer.class);

    //! new Guarded().addsText();
    public void addsText() { numbers.add("a"); }
  }

  public static final class Lazy {
    public final Iterator<Integer> shares = Stream.of(0).map(it -> 8 / it).iterator();

    //! new Lazy().pulls();
    public boolean pulls() { return shares.hasNext(); }
  }
}
