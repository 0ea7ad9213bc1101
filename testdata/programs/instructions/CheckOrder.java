class Main {
  public static void main(String[] args) {
    Object[] cells = new String[1];
    try {
      //~ exception_free [] cells[0] = new Object();
      cells[1] = new Object();
    } catch (ArrayIndexOutOfBoundsException e) {
      return;
    }
  }
}
