// unproven: the reference may be seen before the constructor's write (JLS 17.5)
class Main {
  static final class Holder {
    int divisor = 4;
  }

  static Holder holder;

  public static void main(String[] args) {
    new Thread(() -> holder = new Holder()).start();
    Holder seen = holder;
    if (seen != null) System.out.println(100 / seen.divisor);
  }
}
