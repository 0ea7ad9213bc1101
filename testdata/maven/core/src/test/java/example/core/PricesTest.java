package example.core;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class PricesTest {
  @Test
  public void sharesEvenly() {
    assertEquals(5, Prices.each(10, 2));
  }
}
