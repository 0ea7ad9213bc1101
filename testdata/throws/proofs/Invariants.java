package invariants;

import java.util.*;

public class Invariants {
  public static final class Sealed {
    private final List<String> names = new ArrayList<>();
    private final int[] table = new int[4];
    private int step = 1;

    public void name(String name) { if (name != null) names.add(name); }
    public void step(int wanted) { if (wanted > 0) step = wanted; }
    //= free
    public int lastLength() { return names.isEmpty() ? 0 : names.get(names.size() - 1).length(); }
    //= free
    public int steps(int distance) { return distance / step + table[distance & 3]; }
  }

  public static final class Leaky {
    private final List<String> names = new ArrayList<>();
    private final int[] divisors = {1, 2};

    public List<String> names() { return names; }
    public int[] divisors() { return divisors; }
    //! Leaky it = new Leaky(); it.names().add(null); it.leakedName();
    //! Leaky it = new Leaky(); ((List) it.names()).add(1); it.leakedName();
    public int leakedName() { return names.isEmpty() ? 0 : names.get(0).length(); }
    //! Leaky it = new Leaky(); it.divisors()[1] = 0; it.leakedDivisor();
    public int leakedDivisor() { return 8 / divisors[1]; }
  }

  public static final class Keeper {
    private final int[] kept;

    public Keeper(int[] given) { kept = given != null && given.length == 1 && given[0] > 0 ? given : new int[] {1}; }
    //! int[] a = {2}; Keeper it = new Keeper(a); a[0] = 0; it.keptDivisor();
    public int keptDivisor() { return kept.length == 1 ? 8 / kept[0] : 0; }
  }

  public static class Base {
    protected String label = "base";

    //! new Base() {{ label = null; }}.protectedLabel();
    public int protectedLabel() { return label.length(); }
  }

  public static final class Closed {
    protected String label = "closed";

    //= free
    public int labelOfFinalClass() { return label.length(); }
  }

  public abstract static class Early {
    private final String name;

    protected Early() { prepare(); name = "early"; }
    protected abstract void prepare();
    //! new Early() { protected void prepare() { nameBeforeItIsSet(); } };
    public final int nameBeforeItIsSet() { return name.length(); }
  }

  public static class Wrapper extends AbstractList<Object> {
    private final ArrayList<Object> wrapped;

    public Wrapper(ArrayList<Object> wrapped) { this.wrapped = Objects.requireNonNull(wrapped); }
    public static List<Object> empty() { return new Wrapper(new ArrayList<>()); }
    public int size() { return 0; }
    public Object get(int index) { return null; }
    //! new Wrapper(new ArrayList<>()).byFieldOfOwnList(0);
    public Object byFieldOfOwnList(int index) { return index < 0 ? null : wrapped.get(index); }
  }

  public static int scale = 1;
  private static int hidden = 1;

  //! Invariants.scale = 0; Invariants.byPublicStatic();
  public static int byPublicStatic() { return 8 / scale; }
  //= free
  public static int byPrivateStatic() { return 8 / hidden; }
}
