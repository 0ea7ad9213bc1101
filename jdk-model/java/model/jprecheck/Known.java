package model.jprecheck;

/**
 * Lets a model compute exactly on constants, and give a cheap range otherwise. Each engine answers by
 * what it knows, so the code for either answer must allow all that the JDK does.
 */
public final class Known {
  private Known() {}

  public static boolean is(long value) { return false; }
}
