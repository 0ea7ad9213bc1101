// Method.invoke selects the override, and wraps what that throws but not its own complaints.
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

class Main {
  public static class Store {
    public int take(int parts) {
      return 6 / parts;
    }
  }

  public static class Strict extends Store {
    public int take(int parts) {
      assert parts > 0;
      return 1;
    }
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Method take = Store.class.getMethod("take", int.class);
    //~ assertion_free [] Store store = new Strict();
    Store store = new Store();
    try {
      //~ exception_free [] take.invoke(store);
      //~ exception_free [] take.invoke(store, 1L);
      //~ exception_free [] take.invoke(null, 1);
      take.invoke(store, 0);
    } catch (InvocationTargetException wrapped) {
      if (wrapped.getCause() instanceof AssertionError) System.out.println("ASSERTION FAILED");
    }
    //~ exception_free [] System.out.println(1 / ((Integer) take.invoke(store, 7)));
    System.out.println(1 / ((Integer) take.invoke(store, 6)));
  }
}
