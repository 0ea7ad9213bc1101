// The Error that the JVM makes wraps the program's exception.
//! assertion_free []
class Main {
  static class Broken {
    static int value = 1 / Integer.parseInt("0");
  }

  public static void main(String[] args) {
    try {
      int value = Broken.value;
    } catch (ExceptionInInitializerError error) {
      assert error.getCause() == null || error.getException() == null;
    }
  }
}
