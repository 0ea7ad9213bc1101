package model.jprecheck;

/** The operations that the executor supplies to {@link Given}. */
final class GivenInput {
  private GivenInput() {}

  // Values that the search varies. A violation lists them only through the methods below.
  static native boolean truth();
  static native int anInt();
  static native long aLong();
  static native double aDouble();
  static native String string();

  // What a replay must supply. A null value is not set, and a null name is that of no file.
  static native void stdin(String name, String more);
  static native void file(String name, String more);
  static native void environment(String name, String value);
  static native void property(String name, String value);

  //# for $type: boolean, long, double
  static native void choice(String source, $type value);
  //# end

  /** A JVM may go another way from here on, so a later failure is only a candidate. */
  static native void unknown(String reason);

  /** Printable ASCII and tabs, which every usual charset and every environment can hold. */
  static String line() {
    String text = string();
    for (int at = 0; at < text.length(); at++) {
      char c = Model.charAt(text, at);
      if (c > '~' || c < ' ' && c != '\t') return Model.substring(text, 0, at);
    }
    return text;
  }

  /** From 0 to below the bound. A value that is in range stays as it is, so a search can steer it. */
  static long below(long bound) {
    long value = aLong() % bound;
    return value < 0 ? value + bound : value;
  }

  /** A multiple of 2^-bits from 0 to below 1. */
  static double fraction(int bits) {
    long steps = 1L << bits;
    return (long) (Math.abs(aDouble()) % 1 * steps) / (double) steps;
  }
}
