class Main {
  public static void main(String[] args) throws Exception {
    Thread sleeper = new Thread(() -> {
      try {
        //~ exception_free [] Thread.currentThread().interrupt(); Thread.sleep(1);
        Thread.sleep(1);
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    });
    sleeper.start();
    sleeper.join();
    Thread.currentThread().interrupt();
    assert Thread.interrupted();
    //~ assertion_free [] assert Thread.interrupted();
    assert !Thread.interrupted();
  }
}
