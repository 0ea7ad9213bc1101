import java.util.*;

class Main {
  record Cell(int row, int column) {}

  public static void main(String[] args) {
    Map<Cell, String> board = new HashMap<>();
    board.put(new Cell(1, 2), "king");
    //~ exception_free [] board.get(new Cell(2, 1)).length();
    board.get(new Cell(1, 2)).length();
  }
}
