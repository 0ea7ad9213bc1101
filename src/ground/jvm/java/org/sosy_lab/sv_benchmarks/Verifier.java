package org.sosy_lab.sv_benchmarks;

import jprecheck.runner.Run;

/** The SV-COMP input API. Each value comes from the feed of the current run. */
public final class Verifier {
  public static void assume(boolean condition) {
    if (!condition) {
      Run.current().stop("assumption_failed");
    }
  }

  public static boolean nondetBoolean() {
    return Run.current().drawBoolean();
  }

  public static byte nondetByte() {
    return (byte) Run.current().drawInteger(Byte.MIN_VALUE, Byte.MAX_VALUE);
  }

  public static char nondetChar() {
    return (char) Run.current().drawInteger(Character.MIN_VALUE, Character.MAX_VALUE);
  }

  public static short nondetShort() {
    return (short) Run.current().drawInteger(Short.MIN_VALUE, Short.MAX_VALUE);
  }

  public static int nondetInt() {
    return (int) Run.current().drawInteger(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public static long nondetLong() {
    return Run.current().drawInteger(Long.MIN_VALUE, Long.MAX_VALUE);
  }

  public static float nondetFloat() {
    return Run.current().drawFloat();
  }

  public static double nondetDouble() {
    return Run.current().drawDouble();
  }

  public static String nondetString() {
    return Run.current().drawString();
  }

  public static <T> T nondetObject(Class<T> type, ObjectFactory<T> factory) {
    return factory.createObject();
  }
}
