// The first state counts too.
class StartsWrong {
  static int x;

  static {
    x = -1;
    x = 0;
  }

  public static void main(String[] args) {
    x = 3;
  }
}
