package proven;

import static org.junit.Assert.*;

import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

public class FourTest {
  static int[] shared;
  int[] cells;

  @BeforeClass public static void start() { shared = new int[2]; }
  @Before public void fill() { cells = shared.clone(); }
  @After public void close() { assertEquals("a message", 2, cells.length); }

  @Test(expected = ArrayIndexOutOfBoundsException.class) public void expected() { cells[2] = 1; }

  @Test public void thrown() { assertThrows(ArithmeticException.class, () -> cells[0] %= cells[1]); }

  @Test public void aNegativeDeltaAllowsEquality() { assertEquals(1.0, 1.0, -1.0); }

  @Test @Ignore public void ignored() { fail(); }

  @RunWith(Parameterized.class)
  public static class ByConstructorTest {
    final byte small;

    public ByConstructorTest(byte small) { this.small = small; }

    @Parameterized.Parameters public static Object[] data() { return new Object[] {(byte) 1}; }
    @Test public void isSmall() { assertTrue(small < 128); }
  }
}
