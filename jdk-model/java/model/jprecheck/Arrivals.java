package model.jprecheck;

/** What a proof knows of one latch. See {@link Threads#arrive}. */
public final class Arrivals {
  /** How many threads have been started that may count the latch down. Only the analyzer uses it. */
  int expected;
}
