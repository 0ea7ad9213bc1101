// unproven: a final field may show its default if the constructor lets the object escape (JLS 17.5.2)
class Main {
  static Holder holder;

  static final class Holder {
    final int divisor;

    Holder() {
      divisor = 4;
      holder = this;
    }
  }

  public static void main(String[] args) {
    new Thread(() -> new Holder()).start();
    Holder early = holder;
    if (early != null) System.out.println(100 / early.divisor);
  }
}
