// unproven: a linkage error may strike at any call, so its handler is never dead
class Main {
  static void nothing() {}

  public static void main(String[] args) {
    try {
      nothing();
    } catch (NoClassDefFoundError error) {
      assert false;
    }
  }
}
