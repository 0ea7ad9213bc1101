package model.jprecheck.junit;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/**
 * The conditions of the assertions on which JUnit 4 and 5 agree. One with a result returns that in an array, or null
 * if it fails.
 */
class Conditions {
  public static boolean fail() { return false; }

  public static boolean assertTrue(boolean condition) { return condition; }
  public static boolean assertFalse(boolean condition) { return !condition; }
  public static boolean assumeTrue(boolean condition) { return condition; }
  public static boolean assumeFalse(boolean condition) { return !condition; }
  public static boolean assertNull(Object value) { return value == null; }
  public static boolean assertNotNull(Object value) { return value != null; }
  public static boolean assertSame(Object expected, Object actual) { return expected == actual; }
  public static boolean assertNotSame(Object unexpected, Object actual) { return unexpected != actual; }

  public static boolean assertEquals(Object expected, Object actual) {
    return expected == null ? actual == null : expected.equals(actual);
  }

  public static boolean assertNotEquals(Object unexpected, Object actual) { return !assertEquals(unexpected, actual); }

  //# for $type: byte, short, char, int, long
  public static boolean assertEquals($type expected, $type actual) { return expected == actual; }
  public static boolean assertNotEquals($type unexpected, $type actual) { return unexpected != actual; }
  //# end

  //# for $type: boolean, byte, short, char, int, long
  public static boolean assertArrayEquals($type[] expected, $type[] actual) {
    if (expected == actual) return true;
    if (expected == null || actual == null || expected.length != actual.length) return false;
    for (int i = 0; i < expected.length; i++) {
      if (expected[i] != actual[i]) return false;
    }
    return true;
  }
  //# end

  public static boolean assertArrayEquals(Object[] expected, Object[] actual) {
    if (expected == actual) return true;
    if (expected == null || actual == null || expected.length != actual.length) return false;
    for (int i = 0; i < expected.length; i++) {
      Object one = expected[i];
      Object other = actual[i];
      if (Model.isArray(one) || Model.isArray(other)) Model.open("assertArrayEquals is not modelled for nested arrays");
      if (one != other && !assertEquals(one, other)) return false;
    }
    return true;
  }

  //# for $type: float, double
  /** As their boxes compare: NaN equals itself, and the two zeros differ. */
  static boolean same($type a, $type b) { return a == b ? a != 0 || 1 / a == 1 / b : a != a && b != b; }

  static boolean near($type a, $type b, $type delta) { return same(a, b) || (a < b ? b - a : a - b) <= delta; }
  //# end

  /** The result of an assertion that expects an exception. */
  static Object[] judge(boolean isExpected, Throwable thrown) throws Throwable {
    if (isExpected) return new Object[] {thrown};
    // Such an error may strike anywhere, and violates no property.
    if (Fail.isOfTheJvm(thrown)) throw thrown;
    return null;
  }
}
