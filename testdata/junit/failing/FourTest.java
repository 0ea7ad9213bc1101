package failing;

import static org.junit.Assert.*;

import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

public class FourTest {
  String name;

  @org.junit.jupiter.api.BeforeEach public void ofAnotherGeneration() { name = "a"; }

  @Test public void unset() { name.length(); } // because name is null
  @Test public void unequal() { assertEquals("why", "a", name); } // assertEquals("why", "a", null) fails
  @Test public void nothingThrown() { assertThrows(RuntimeException.class, () -> {}); } // fails
  @Test(expected = ArithmeticException.class) public void unexpected() { name.trim(); } // name is null
  @Test(expected = ArithmeticException.class) public void unmet() {} // ends without the expected

  @RunWith(Parameterized.class)
  public static class ByFieldTest {
    @Parameterized.Parameter public int parts;

    @Parameterized.Parameters public static Object[] data() { return new Object[] {0}; }
    @Test public void share() { parts = 100 / parts; } // {{ parts = 0; }}.share()
  }
}
