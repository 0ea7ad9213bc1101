// The default of the subinterface wins, though the class names the superinterface itself.
class Main {
  interface General {
    default int size() { return 0; }
  }

  interface Special extends General {
    //~ exception_free [] default int size() { return 0; }
    default int size() { return 2; }
  }

  //~ exception_free [] static class Base {}
  static class Base implements Special {}

  static class Leaf extends Base implements General {}

  public static void main(String[] args) {
    General general = new Leaf();
    int share = 10 / general.size();
    assert share == 5;
  }
}
