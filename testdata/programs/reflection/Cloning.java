// Object.clone copies the fields of a Cloneable, and shares what they refer to.
class Main {
  static class Sheet implements Cloneable {
    int rows = 3;
    int[] widths = {3};

    public Object clone() throws CloneNotSupportedException {
      return super.clone();
    }
  }

  public static void main(String[] args) throws Exception {
    Sheet first = new Sheet();
    Sheet second = (Sheet) first.clone();
    //~ exception_free [] first.rows = 0;
    //~ exception_free [] second.widths[0] = 0;
    second.rows = 0;
    System.out.println(9 / first.rows / first.widths[0]);
  }
}
