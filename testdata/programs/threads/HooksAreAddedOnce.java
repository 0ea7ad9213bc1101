class Main {
  public static void main(String[] args) {
    Thread hook = new Thread(() -> System.out.println("bye"));
    Runtime.getRuntime().addShutdownHook(hook);
    //~ exception_free [] Runtime.getRuntime().addShutdownHook(hook);
    //~ exception_free [] Runtime.getRuntime().addShutdownHook(Thread.currentThread());
    Runtime.getRuntime().removeShutdownHook(hook);
  }
}
