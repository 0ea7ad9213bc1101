import java.util.*;

class Main {
  public static void main(String[] args) {
    try {
      new ArrayList<String>().get(0);
    } catch (IndexOutOfBoundsException thrown) {
      //~ assertion_free [] assert thrown.getMessage() == null;
      assert new IllegalStateException().getMessage() == null;
    }
  }
}
