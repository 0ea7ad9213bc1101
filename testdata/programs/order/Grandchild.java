class Main {
  static int divisor;

  static void await(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException e) {
      System.exit(1);
    }
  }

  public static void main(String[] args) {
    Thread child = new Thread(() -> {
      //~ exception_free [] Thread grandchild = new Thread(() -> divisor = 0);
      Thread grandchild = new Thread(() -> divisor = 2);
      grandchild.start();
      await(grandchild);
    });
    child.start();
    await(child);
    System.out.println(10 / divisor);
  }
}
