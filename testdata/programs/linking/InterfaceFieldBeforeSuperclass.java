// Field lookup is depth first: a far superinterface comes before the direct superclass.
class Main {
  public static void main(String[] args) {
    int last = Leaf.CELLS[2];
    assert last == 0;
  }
}

interface Near extends Far {}

class Base {
  static int[] CELLS = new int[1];
}

class Leaf extends Base implements Near {}
//// file: Far.java
interface Far {}
//// recompile: Far.java
interface Far {
  //~ exception_free [] int[] OTHER = new int[3];
  int[] CELLS = new int[3];
}
