class Main {
  interface Sink<T> {
    void take(T value);
  }

  static long total;

  static void add(long amount) {
    total += amount;
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  public static void main(String[] args) {
    Sink<Integer> sink = Main::add;
    //~ exception_free [] sink.take(null);
    //~ exception_free [] ((Sink) sink).take(7L);
    sink.take(7);
    assert total == 7;
  }
}
