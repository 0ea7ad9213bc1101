// A javax package that no JDK has is ordinary program code, and its initializers run.
class Main {
  public static void main(String[] args) {
    assert javax.gadgets.Settings.share == 5;
  }
}
//// file: javax/gadgets/Settings.java
package javax.gadgets;

public class Settings {
  //~ assertion_free [] static int parts = 3;
  static int parts = 2;
  public static int share = 10 / parts;
}
