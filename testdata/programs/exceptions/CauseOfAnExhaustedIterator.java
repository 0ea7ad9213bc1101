import java.util.*;

class Main {
  public static void main(String[] args) {
    try {
      //~ assertion_free [] Collections.nCopies(0, 1).iterator().next();
      Collections.emptyList().iterator().next();
    } catch (NoSuchElementException exhausted) {
      assert exhausted.getCause() == null;
    }
  }
}
