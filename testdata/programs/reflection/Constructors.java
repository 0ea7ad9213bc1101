// A constructor is found by its parameter types.
class Main {
  public static class Row {
    final int[] cells;

    public Row(int width) {
      cells = new int[width];
    }

    public Row(String text) {
      this(text.length());
    }
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    //~ exception_free [] Row row = Row.class.getConstructor(String.class).newInstance(2);
    //~ exception_free [] Row row = Row.class.getConstructor(int.class).newInstance(1);
    Row row = Row.class.getConstructor(int.class).newInstance(2);
    row.cells[1] = 5;
    //~ exception_free [] Number.class.cast(row);
    Object.class.cast(row);
  }
}
