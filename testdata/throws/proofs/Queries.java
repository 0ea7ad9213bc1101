package queries;

import java.util.*;

/** What a client learns and does while the library asks its objects. */
public class Queries {
  public abstract static class Share {
    Share() {}
    abstract int parts();

    //! Queries.compares((a, b) -> a.ofCompared());
    public int ofCompared() { return 8 / parts(); }
  }

  public static Share whole() { return new Share() { int parts() { return 1; } }; }

  public static void compares(Comparator<Share> order) {
    order.compare(new Share() { int parts() { return 0; } }, whole());
  }

  public static final class Named {
    private String name = "";

    public void forget() { name = null; }

    //! Named it = new Named(); it.afterNext(Arrays.asList(1).stream().peek(n -> it.forget()).iterator());
    public int afterNext(Iterator<?> all) {
      if (all == null || name == null || !all.hasNext()) return 0;
      all.next();
      return name.length();
    }

    //! Named it = new Named(); it.afterWalk(Arrays.asList(1).stream().peek(n -> it.forget())::iterator);
    public int afterWalk(Iterable<Integer> all) {
      if (all == null || name == null) return 0;
      for (Object element : all) continue;
      return name.length();
    }
  }
}
