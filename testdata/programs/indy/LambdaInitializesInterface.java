class Main {
  static int started;

  interface Plain {
    int MARK = started++;

    void run();
  }

  interface WithDefault {
    int MARK = started++;

    void run();

    default void twice() {}
  }

  public static void main(String[] args) {
    //~ assertion_free [] WithDefault task = () -> {};
    Plain task = () -> {};
    assert started == 0;
  }
}
