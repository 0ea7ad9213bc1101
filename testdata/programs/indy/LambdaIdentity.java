class Main {
  interface Task {
    void run();
  }

  static Task make() {
    return () -> {};
  }

  public static void main(String[] args) {
    Task other = () -> {};
    //~ assertion_free [] assert make() != make();
    assert make() != other;
  }
}
