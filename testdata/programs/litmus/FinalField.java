class Main {
  static final class Holder {
    final int divisor;

    Holder(int divisor) {
      this.divisor = divisor;
    }
  }

  static Holder holder;

  public static void main(String[] args) throws InterruptedException {
    //~ exception_free [] Thread maker = new Thread(() -> holder = new Holder(0));
    Thread maker = new Thread(() -> holder = new Holder(4));
    maker.start();
    Holder early = holder;
    if (early != null) System.out.println(100 / early.divisor);
    maker.join();
    Holder late = holder;
    if (late != null) System.out.println(100 / late.divisor);
  }
}
