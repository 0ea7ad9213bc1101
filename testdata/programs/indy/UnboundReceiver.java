class Main {
  interface Measure<T> {
    int of(T value);
  }

  int size() {
    return 1;
  }

  static class Larger extends Main {
    @Override
    int size() {
      return 2;
    }
  }

  public static void main(String[] args) {
    Measure<Main> measure = Main::size;
    //~ exception_free [] Main receiver = null;
    //~ assertion_free [] Main receiver = new Main();
    Main receiver = new Larger();
    assert measure.of(receiver) == 2;
  }
}
