class Main {
  public static void main(String[] args) {
    //~ exception_free [] int[][] grid = new int[0][-1];
    //~ assertion_free [] int[][] grid = new int[3][2];
    int[][] grid = new int[2][3];
    assert grid.clone().length == 2;
  }
}
