// The launcher initializes the class that it is given, though main is inherited.
class Base {
  static int divisor;

  public static void main(String[] args) {
    int share = 8 / divisor;
    assert share == 4;
  }
}

class Main extends Base {
  //~ exception_free [] static { divisor = 0; }
  static { divisor = 2; }
}
