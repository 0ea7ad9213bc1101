class Main {
  static class Vague extends Exception {
    String detail;

    @Override
    public String getMessage() {
      //~ exception_free [] return detail.trim();
      return detail;
    }
  }

  public static void main(String[] args) {
    new RuntimeException("outer", new Vague()).printStackTrace();
  }
}
