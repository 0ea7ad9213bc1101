class Main {
  static int started;

  interface Task {
    void run();
  }

  static class Lazy {
    static {
      started++;
    }

    static void work() {}
  }

  public static void main(String[] args) {
    Task task = Lazy::work;
    assert started == 0;
    //~ assertion_free [] task = null;
    task.run();
    assert started == 1;
  }
}
