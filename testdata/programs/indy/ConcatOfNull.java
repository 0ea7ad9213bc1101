class Main {
  @Override
  public String toString() {
    return null;
  }

  public static void main(String[] args) {
    String absent = null;
    String text = absent + new Main();
    //~ assertion_free [] assert text.length() == 4;
    assert text.length() == 8;
  }
}
