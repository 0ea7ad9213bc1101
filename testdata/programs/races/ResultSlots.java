class Main {
  public static void main(String[] args) throws InterruptedException {
    String[] results = new String[3];
    Thread[] workers = new Thread[results.length];
    for (int i = 0; i < workers.length; i++) {
      //~ exception_free [] int slot = i / 2;
      int slot = i;
      workers[i] = new Thread(() -> results[slot] = "part " + slot);
      workers[i].start();
    }
    for (int i = 0; i < workers.length; i++) {
      //~ exception_free [] workers[0].join();
      workers[i].join();
      System.out.println(results[i].length());
    }
  }
}
