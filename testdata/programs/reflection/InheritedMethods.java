// The public methods include those of the supertypes, but for overridden ones and an interface's static ones.
import java.lang.reflect.Method;

class Main {
  interface Named {
    String name();
    default int rank() { return 1; }
    static void reset() {}
  }

  static class Shape {
    public static void count() {}
    public int area() { return 0; }
    protected void hide() {}
  }

  static class Square extends Shape implements Named {
    public String name() { return "square"; }
    public int area() { return 4; }
    public String toString() { return name(); }
    private void grow() {}
  }

  public static void main(String[] args) throws Exception {
    Method[] methods = Square.class.getMethods();
    //~ assertion_free [] assert methods.length == 5;
    assert methods.length == 13;
    for (Method method : methods) {
      //~ assertion_free [] assert method.getParameterCount() < 2;
      //~ assertion_free [] assert method.getModifiers() < 256;
      assert method.getParameterCount() <= 2 && method.getModifiers() != 2;
    }
  }
}
