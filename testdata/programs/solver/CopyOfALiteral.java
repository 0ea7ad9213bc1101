// A copy of a literal is never that literal, but another new string can become one.
class Main {
  public static void main(String[] args) {
    String copy = new String("left");
    //~ assertion_free [] assert copy.intern() != "left";
    //~ assertion_free [] assert copy.toString() != copy;
    //~ assertion_free [] copy = new String(new char[] {'q', 'z', 'q'}); copy.intern(); assert copy != "qzq";
    assert copy != "left" && copy != new String("left");
  }
}
