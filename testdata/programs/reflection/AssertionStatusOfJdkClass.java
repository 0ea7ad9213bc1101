// `-ea` covers the program's classes only.
class Main {
  public static void main(String[] args) {
    //~ assertion_free [] assert String.class.desiredAssertionStatus();
    //~ assertion_free [] assert Main[].class.getSuperclass().desiredAssertionStatus();
    assert Main.class.desiredAssertionStatus();
  }
}
