class Main {
  static int calls;

  public static void main(String[] args) {
    //~ assertion_free [] "a".lines().peek(line -> calls++).count();
    //~ assertion_free [] "\u20ac".codePoints().peek(point -> calls++).count();
    "a".lines().peek(line -> calls++);
    assert calls == 0;
  }
}
