class Main {
  public static void main(String[] args) {
    Object small = 5;
    //~ assertion_free [] assert small.equals(5L);
    assert small.equals(5);
    //~ assertion_free [] assert Double.valueOf(0.0).equals(-0.0);
    assert Double.valueOf(Double.NaN).equals(Double.NaN);
  }
}
