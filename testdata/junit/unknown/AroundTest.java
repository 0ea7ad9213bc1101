package unknown;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;

// JUnit passes each of these tests, for reasons that are not modelled. So none is proven, and none is said to fail.
class InjectedTest {
  @TempDir File folder;

  @Test void field() { folder.hashCode(); } // @org.junit.jupiter.api.io.TempDir
}

class ResolvedTest {
  @Test void parameter(TestInfo info) { info.getTags(); } // an extension supplies its parameters
}

class OrderTest {
  int last;

  @BeforeEach void a() { last = 1; }
  @BeforeEach void b() { last = 2; }
  @Test void order() { assertEquals(2, last); } // assertEquals may fail
}

public class AroundTest {
  public static class OldTest extends junit.framework.TestCase {
    String name;

    @Override protected void setUp() { name = "a"; }
    @org.junit.Test public void testName() { name.length(); } // JUnit 3 runs its class
  }

  @org.junit.Rule public org.junit.rules.ExpectedException thrown = org.junit.rules.ExpectedException.none();

  @org.junit.Test
  public void rule() { thrown.expect(Exception.class); throw new IllegalStateException(); } // @org.junit.Rule
}
