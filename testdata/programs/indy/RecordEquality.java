class Main {
  record Sample(int count, double weight, String label) {}

  public static void main(String[] args) {
    Sample sample = new Sample(1, Double.NaN, null);
    assert sample.equals(new Sample(1, Double.NaN, null));
    assert !sample.equals(null) && !sample.equals("sample");
    //~ assertion_free [] assert new Sample(1, 0.0, "a").equals(new Sample(1, -0.0, "a"));
    //~ assertion_free [] assert new Sample(1, 0.0, "a").equals(new Sample(1, 0.0, "b"));
    assert new Sample(1, 0.0, "a").equals(new Sample(1, 0.0, "a"));
  }
}
