package model.jprecheck.junit;

/** {@code org.junit.Assert} and {@code Assume}. */
public final class Four extends Conditions {
  private Four() {}

  //# for $type: float, double
  public static boolean assertEquals($type wanted, $type actual, $type delta) { return near(wanted, actual, delta); }
  public static boolean assertNotEquals($type other, $type actual, $type delta) { return !near(other, actual, delta); }
  //# end

  public static boolean assumeNotNull(Object[] values) {
    if (values == null) return false;
    for (Object value : values) {
      if (value == null) return false;
    }
    return true;
  }

  public static Object[] assertThrows_run(Class<?> expected, Object code) throws Throwable {
    try {
      Code.run(code);
    } catch (Throwable thrown) {
      return judge(expected.isInstance(thrown), thrown);
    }
    return null;
  }
}
