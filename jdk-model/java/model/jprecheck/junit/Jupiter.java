package model.jprecheck.junit;

import model.jprecheck.Model;

/** {@code org.junit.jupiter.api.Assertions} and {@code Assumptions}. */
public final class Jupiter extends Conditions {
  private Jupiter() {}

  public static Object[] failWithResult() { return null; }

  //# for $type: float, double
  public static boolean assertEquals($type expected, $type actual) { return same(expected, actual); }
  public static boolean assertNotEquals($type unexpected, $type actual) { return !same(unexpected, actual); }

  public static boolean assertEquals($type expected, $type actual, $type delta) {
    return delta >= 0 && near(expected, actual, delta);
  }

  public static boolean assertNotEquals($type unexpected, $type actual, $type delta) {
    return delta >= 0 && !near(unexpected, actual, delta);
  }
  //# end

  //# for $type $Box: byte Byte, short Short, char Character, int Integer, long Long, float Float, double Double
  public static boolean assertEquals($type a, $Box b) { return b != null && assertEquals(a, b.$typeValue()); }
  public static boolean assertEquals($Box a, $type b) { return a != null && assertEquals(a.$typeValue(), b); }
  public static boolean assertEquals($Box a, $Box b) { return a == null ? b == null : assertEquals(a.$typeValue(), b); }
  public static boolean assertNotEquals($type a, $Box b) { return !assertEquals(a, b); }
  public static boolean assertNotEquals($Box a, $type b) { return !assertEquals(a, b); }
  public static boolean assertNotEquals($Box a, $Box b) { return !assertEquals(a, b); }
  //# end

  public static Object[] assertInstanceOf(Class<?> expected, Object value) {
    return expected.isInstance(value) ? new Object[] {value} : null;
  }

  public static Object[] assertThrows_execute(Class<?> expected, Object code) throws Throwable {
    try {
      Code.execute(code);
    } catch (Throwable thrown) {
      return judge(expected.isInstance(thrown), thrown);
    }
    return null;
  }

  public static Object[] assertThrowsExactly_execute(Class<?> expected, Object code) throws Throwable {
    try {
      Code.execute(code);
    } catch (Throwable thrown) {
      return judge(expected.equals(Model.realClass(thrown)), thrown);
    }
    return null;
  }

  public static boolean assertDoesNotThrow_execute(Object code) throws Throwable {
    try {
      Code.execute(code);
      return true;
    } catch (Throwable thrown) {
      return judge(false, thrown) != null;
    }
  }

  public static Object[] assertDoesNotThrow_get(Object code) throws Throwable {
    try {
      return new Object[] {Code.get(code)};
    } catch (Throwable thrown) {
      return judge(false, thrown);
    }
  }

  public static boolean assertAll_execute(Object[] parts) throws Throwable {
    if (parts == null || parts.length == 0) Model.open("assertAll is not modelled for no code");
    for (Object part : parts) {
      if (part == null) Model.open("assertAll is not modelled for no code");
    }
    for (Object part : parts) {
      if (!assertDoesNotThrow_execute(part)) return false;
    }
    return true;
  }
}
