import java.util.*;

class Main {
  public static void main(String[] args) {
    try {
      String.format(args.length == 0 ? "%0$s" : args[0], "a");
    } catch (IllegalFormatException thrown) {
      //~ assertion_free [] assert !thrown.getClass().getName().equals("java.util.IllegalFormatArgumentIndexException");
      assert thrown instanceof IllegalArgumentException;
    } catch (RuntimeException other) {
      return;
    }
  }
}
