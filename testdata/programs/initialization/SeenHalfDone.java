// During a cycle, a class sees the defaults of the class that triggered it.
class Main {
  static class Early {
    static final int[] FIRST = new int[1];
    static final int SIZE = Late.size;
    static final int[] SECOND = new int[2];
  }

  static class Late {
    //~ exception_free [] static int size = Early.SECOND.length;
    static int size = Early.FIRST.length;
  }

  public static void main(String[] args) {
    System.out.println(Early.SIZE + Early.SECOND.length);
  }
}
