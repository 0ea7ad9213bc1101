// Each method is listed somewhere, in any order.
import java.lang.reflect.Method;

class Main {
  static class Shape {
    void draw() {}
    void scale(int by) {}
    void hide() {}
  }

  public static void main(String[] args) throws Exception {
    boolean isListed = false;
    for (Method method : Shape.class.getDeclaredMethods()) {
      //~ assertion_free [] isListed |= method.getParameterCount() == 2;
      isListed |= method.getParameterCount() == 1;
    }
    assert isListed;
  }
}
