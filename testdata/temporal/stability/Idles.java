// A run that never writes again stays in its last state.
class Idles {
  static int mode;

  public static void main(String[] args) {
    mode = 1;
    mode = 2;
    while (true) {}
  }
}
