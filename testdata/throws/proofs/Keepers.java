package keepers;

import java.beans.*;
import java.util.*;

/** The library's own lists, thread-local values and listeners, once a client has had a part in them. */
public class Keepers {
  private static final ThreadLocal<StringBuilder> BUILDER = ThreadLocal.withInitial(StringBuilder::new);
  private static final ThreadLocal<StringBuilder> CLEARED = ThreadLocal.withInitial(StringBuilder::new);
  private static final ThreadLocal<String> REMOVED = new ThreadLocal<>();

  private final List<String> one = Collections.singletonList("a");
  private final List<String> names = new ArrayList<>(one);
  private final List<String> view = Collections.unmodifiableList(names);
  private final PropertyChangeSupport listeners = new PropertyChangeSupport(this);
  private int parts = 1;

  public static class Counting extends ArrayList<Object> {
    private int changes;

    //= free
    @Override public boolean add(Object element) { changes++; return super.add(element); }

    //! new Counting().set(0, "a");
    @Override public Object set(int at, Object element) { changes++; return super.set(at, element); }

    @Override public int indexOf(Object wanted) { throw new ArithmeticException(); }

    //! new Counting().contains("a");
    @Override public boolean contains(Object wanted) { return super.contains(wanted); }
  }

  //= free
  public static int built() { return BUILDER.get().length(); }

  public static void setNull() { CLEARED.set(null); }

  //! Keepers.setNull(); Keepers.cleared();
  public static int cleared() { return CLEARED.get().length(); }

  //! Keepers.removed();
  public static int removed() {
    REMOVED.set("a");
    REMOVED.remove();
    return REMOVED.get().length();
  }

  public List<String> getOne() { return one; }
  public List<String> getNames() { return names; }
  public List<String> getView() { return view; }

  //= free
  public int firstOfOne() { return one.get(0).length(); }

  //! Keepers k = new Keepers(); k.getNames().clear(); k.firstOfView();
  public String firstOfView() { return view.get(0); }

  //! new Keepers().addsToView();
  public void addsToView() { view.add("a"); }

  //= free
  public void listen(PropertyChangeListener listener) { listeners.addPropertyChangeListener(listener); }

  //= free
  public void fires() { listeners.firePropertyChange("open", false, true); }

  public void reset() { parts = 0; }

  //! Keepers k = new Keepers(); k.listen(event -> ((Keepers) event.getSource()).reset()); k.firesAndDivides();
  public int firesAndDivides() {
    parts = 1;
    fires();
    return 8 / parts;
  }

  //! Keepers.withoutSource();
  public static Object withoutSource() { return new PropertyChangeSupport(null); }
}
