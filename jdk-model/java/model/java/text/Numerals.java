package model.java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Date;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** What the formats accept as a number or a time. */
public final class Numerals {
  private Numerals() {}

  /** Makes the calls that formatting makes. */
  public static void check(Object value) {
    if (!(value instanceof Number)) throw Fail.argument();
    if (value instanceof BigDecimal decimal) {
      Fail.ifSubclass(value, BigDecimal.class);
      if (decimal.scale() < -1_000_000 || decimal.scale() > 1_000_000) {
        Model.open("formatting a BigDecimal with a huge scale is not modelled");
      }
    } else if (value instanceof BigInteger) {
      Fail.ifSubclass(value, BigInteger.class);
    } else if (value instanceof java.util.concurrent.atomic.AtomicInteger) {
      Fail.ifSubclass(value, java.util.concurrent.atomic.AtomicInteger.class);
    } else if (value instanceof java.util.concurrent.atomic.AtomicLong) {
      Fail.ifSubclass(value, java.util.concurrent.atomic.AtomicLong.class);
    } else if (!Values.isValue(value)) {
      ((Number) value).doubleValue();
    }
  }

  public static long timeOf(Object value) {
    if (value instanceof Date date) return date.getTime();
    if (!(value instanceof Number)) throw Fail.argument();
    return ((Number) value).longValue();
  }
}
