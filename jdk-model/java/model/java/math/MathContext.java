package model.java.math;

import model.jprecheck.Fail;
import model.jprecheck.Model;

public final class MathContext {
  public static final MathContext UNLIMITED = new MathContext(0, RoundingMode.HALF_UP);
  public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
  public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
  public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

  final int precision;
  final RoundingMode mode;

  public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }

  public MathContext(int precision, RoundingMode mode) {
    if (precision < 0) throw Fail.argument();
    Fail.ifNull(mode);
    this.precision = precision;
    this.mode = mode;
  }

  public MathContext(String text) {
    Fail.ifNull(text);
    int blank = text.indexOf(' ');
    if (!text.startsWith("precision=") || blank < 10 || !text.startsWith("roundingMode=", blank + 1)) {
      throw Fail.argument();
    }
    try {
      precision = Integer.parseInt(text.substring(10, blank));
      mode = RoundingMode.valueOf(text.substring(blank + 14));
    } catch (RuntimeException malformed) {
      throw Fail.argument();
    }
    if (precision < 0) throw Fail.argument();
  }

  public int getPrecision() { return precision; }
  public RoundingMode getRoundingMode() { return mode; }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return "precision=" + precision + " roundingMode=" + mode.name(); }

  public boolean equals(Object other) {
    return other instanceof MathContext
        && precision == ((MathContext) other).precision
        && mode == ((MathContext) other).mode;
  }
}
