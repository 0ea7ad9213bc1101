package proven;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

abstract class Base {
  static int started;
  List<String> log;

  @BeforeAll static void start() { started++; }
  @BeforeEach void open() { log = new ArrayList<>(); }
  @BeforeEach void replaced() { fail(); }
  @Test void inherited() { assertEquals(1, started); }
}

class JupiterTest extends Base {
  enum Unit { METRE, INCH }

  int[] cells;

  @BeforeEach @Override void replaced() {}
  @BeforeEach void fill() { log.add("fill"); cells = new int[3]; }
  @AfterEach void close() { assertNotNull(cells); }

  static int clamp(int value) { return Math.max(0, Math.min(2, value)); }

  @Test void fixturesRunFromTheTop() { assertEquals("fill", log.get(0), "a message"); }

  @Test @Disabled void disabled() { fail(); }

  @Test void values() {
    assertEquals(Double.NaN, 0.0 / cells[0]);
    assertNotEquals(0.0, -0.0);
    assertEquals(1.0f, 1.25f, 0.5f);
    assertEquals(3, Integer.valueOf(cells.length));
    assertArrayEquals(new int[] {0, 0, 0}, cells);
    assertArrayEquals(new String[] {"a", null}, new String[] {"a", null});
    assertSame(cells, cells, () -> "never asked");
    assertAll("all", () -> assertTrue(cells.length > 0), () -> assertNull(null));
    assertEquals(1, assertInstanceOf(String.class, (Object) "a").length());
  }

  @Test void exceptions() {
    assertNotNull(assertThrows(IndexOutOfBoundsException.class, () -> cells[3] = 1));
    assertThrowsExactly(ArithmeticException.class, () -> clamp(1 / cells[0]));
    assertEquals(2, assertDoesNotThrow(() -> clamp(7)));
    try {
      log.get(5);
      fail("no exception");
    } catch (IndexOutOfBoundsException expected) {
      assertFalse(log.isEmpty());
    }
  }

  @ParameterizedTest @ValueSource(ints = 1)
  void anyIndexIsClamped(int index) { assertEquals(0, cells[clamp(index)]); }

  @ParameterizedTest @CsvSource("a, 2")
  void assumptionsNarrow(String text, long count) {
    assumeTrue(count > 0);
    assertTrue(text.length() / count >= 0);
  }

  @ParameterizedTest @EnumSource(Unit.class)
  void eachConstant(Unit unit) { assertTrue(unit.ordinal() < 2); }

  @Nested class Inner {
    @BeforeEach void more() { cells[1] = 5; }
    @Test void seesTheOuterFixtures() { assertEquals(5, cells[1]); }
  }
}

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SharedTest {
  String name;

  @BeforeAll void start() { name = "a"; }
  @Test void hasItsInstance() { assertEquals(1, name.length()); }
}
