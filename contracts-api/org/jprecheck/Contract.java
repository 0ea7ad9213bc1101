package org.jprecheck;

/** The clauses of a contract. At run time, one that is false throws an {@link AssertionError}. */
public final class Contract {
  private Contract() {}

  /** What callers must establish. It comes before every side effect. */
  public static void precondition(boolean holds) {
    check(holds, "precondition");
  }

  /** What holds at every normal return. It comes after every write. */
  public static void postcondition(boolean holds) {
    check(holds, "postcondition");
  }

  /** A part of the class invariant. It belongs in a method {@code void classInvariant()}. */
  public static void invariant(boolean holds) {
    check(holds, "class invariant");
  }

  /** What the proof takes for granted. */
  public static void assume(boolean holds) {
    check(holds, "assumption");
  }

  /** A value as it is when the method starts. It comes before every side effect. */
  public static <T> T old(T value) {
    return value;
  }

  public static boolean old(boolean value) {
    return value;
  }

  public static byte old(byte value) {
    return value;
  }

  public static char old(char value) {
    return value;
  }

  public static short old(short value) {
    return value;
  }

  public static int old(int value) {
    return value;
  }

  public static long old(long value) {
    return value;
  }

  public static float old(float value) {
    return value;
  }

  public static double old(double value) {
    return value;
  }

  private static void check(boolean holds, String clause) {
    if (!holds) {
      throw new AssertionError(clause);
    }
  }
}
