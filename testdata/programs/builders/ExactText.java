class Main {
  public static void main(String[] args) {
    StringBuilder text = new StringBuilder("ab").append(12).insert(0, '-').reverse();
    //~ assertion_free [] assert text.toString() == text.toString();
    //~ assertion_free [] assert text.toString().equals("-ab12");
    assert text.toString().equals("21ba-");
  }
}
