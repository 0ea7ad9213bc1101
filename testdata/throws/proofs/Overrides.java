package overrides;

public class Overrides {
  public static final class Label {
    private final String text;

    public Label(String text) { this.text = text; }
    @Override public String toString() { return text.trim(); }
  }

  //! Overrides.shows(new Label(null));
  public static String shows(Object value) { return value == null ? "" : value.toString(); }

  //= free
  public static String showsNumber(Number value) { return value == null ? "" : value.toString(); }

  public interface Shape {
    int corners();
    //! ((Shape) () -> 0).byDefaultMethod();
    default int byDefaultMethod() { return 360 / corners(); }
  }

  private static final class Broken implements Shape {
    public int corners() { throw new IllegalStateException(); }
  }

  public static Shape broken() { return new Broken(); }

  //! Overrides.byHiddenClass(Overrides.broken());
  public static int byHiddenClass(Shape shape) { return shape == null ? 0 : shape.corners(); }

  public enum Side { LEFT, RIGHT }

  //= free
  public static int switches(Side side) {
    if (side == null) return 0;
    switch (side) {
      case LEFT: return 1;
      default: return 2;
    }
  }

  private static int ratio(int a, int b) { return a / b + String.valueOf(a).length(); }

  //= free
  public static int safeCaller(int a) { return ratio(a, 2); }

  //! Overrides.faultyCaller(0);
  public static int faultyCaller(int a) { return ratio(2, a); }

  //! Overrides.byUnknownCode();
  public static Object byUnknownCode() { return new java.beans.VetoableChangeSupport(null); }
}
