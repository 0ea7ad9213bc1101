// A callee throws and catches the exception between its creation and its last throw.
//! exception_free []
class Main {
  static void swallow(RuntimeException exception) {
    try {
      throw exception;
    } catch (RuntimeException ignored) {
    }
  }

  public static void main(String[] args) {
    RuntimeException exception = new IllegalStateException();
    swallow(exception);
    throw exception;
  }
}
