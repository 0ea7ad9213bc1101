package failing;

import static org.junit.jupiter.api.Assertions.*;

import java.lang.annotation.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

// Each test fails under JUnit too. A comment at the end of a line is a part of the report on that line.
class JupiterTest {
  enum Unit { METRE, INCH }

  @Test @Retention(RetentionPolicy.RUNTIME) @interface Quick {}

  int[] cells = new int[3];

  @Quick void composed() { assertEquals(4, cells.length, "why"); } // assertEquals(4, 3, "why") fails
  @Test void zeros() { assertEquals(0.0, -0.0); } // assertEquals(0.0, -0.0) fails
  @Test void negativeDelta() { assertEquals(1.0, 1.0, -1.0); } // fails
  @Test void far() { assertNotEquals(1.0f, 1.25f, 0.5f); } // fails
  @Test void boxed() { assertEquals(3, (Integer) null); } // assertEquals(3, null) fails
  @Test void otherBox() { assertEquals((Object) 3, (Object) 3L); } // fails
  @Test void arrays() { assertArrayEquals(new int[] {0, 0, 1}, cells); } // fails
  @Test void objects() { assertArrayEquals(new String[] {"a"}, new String[] {"b"}); } // fails
  @Test void same() { assertSame(cells, cells.clone()); } // fails
  @Test void instance() { assertInstanceOf(String.class, cells); } // fails
  @Test void plain() { fail(); } // fail() fails
  @Test void nothingThrown() { assertThrows(RuntimeException.class, () -> cells[2] = 1); } // fails
  @Test void otherThrown() { assertThrows(ArithmeticException.class, () -> cells[3] = 1); } // fails
  @Test void subclassThrown() { assertThrowsExactly(RuntimeException.class, () -> cells[3] = 1); } // fails
  @Test void thrown() { assertDoesNotThrow(() -> cells[3]); } // fails
  @Test void all() { assertAll(() -> {}, () -> cells[3] = 1); } // fails

  @ParameterizedTest @ValueSource(ints = Integer.MIN_VALUE)
  void absolute(int value) { assertTrue(Math.abs(value) >= 0); } // new failing.JupiterTest().absolute(-2147483648)

  @ParameterizedTest @NullSource
  void nullText(String text) { text.length(); } // nullText(null)

  @ParameterizedTest @CsvSource("1, ")
  void emptyColumn(int number, Integer box) { box.intValue(); } // , null)

  @ParameterizedTest @EnumSource(names = "INCH")
  void constant(Unit unit) { assertEquals(0, unit.ordinal()); } // constant(JupiterTest.Unit.INCH)

  static Stream<Arguments> rows() { return Stream.of(Arguments.of((Object) new int[] {7})); }

  @ParameterizedTest @MethodSource("rows")
  void array(int[] row) { assertFalse(row != null && row.length == 1 && row[0] == 7); } // array(new int[] {7})

  @Nested class Inner {
    @AfterEach void after() { cells[3] = 1; } // new failing.JupiterTest().new Inner().empty()
    @Test void empty() {}
  }
}
