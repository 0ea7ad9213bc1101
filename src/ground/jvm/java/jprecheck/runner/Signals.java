package jprecheck.runner;

import java.util.IdentityHashMap;
import java.util.Map;

/** Counts how often the program has notified each monitor and signalled each condition that had a waiter. */
final class Signals {
  private static final Map<Object, Long> COUNTS = new IdentityHashMap<>();

  static synchronized void send(Object waitedOn) {
    COUNTS.computeIfPresent(waitedOn, (key, count) -> count + 1);
  }

  static synchronized long count(Object waitedOn) {
    return COUNTS.computeIfAbsent(waitedOn, key -> 0L);
  }
}
