package model.java.util;

import model.jprecheck.Fail;

/**
 * Learns whether a collection changes its structure. A change marks the watches, which stands for
 * the JDK's comparison of modification counts: a flag on a new object is easier to reason about
 * than two equal numbers, above all when many collections share one abstract object.
 */
public class Watch {
  final AbstractCollection watched;
  public boolean stale;

  /** The collection's count of changes when this watch was last up to date. */
  int lastSeen;

  Watch older;

  Watch(AbstractCollection watched) {
    this.watched = watched;
    watched.everWatched = true;
    renew();
  }

  /** Accepts the changes so far. The watch must be new or stale. */
  final void renew() {
    stale = false;
    older = watched.newestWatch;
    watched.newestWatch = this;
  }

  /** Ends a watch over callbacks that must leave the collection alone. */
  final void finish() {
    if (stale) Fail.reentered();
    if (watched.newestWatch == this) watched.newestWatch = older;
  }

  final void failIfStale() {
    if (!stale) return;
    // The JDK's count wraps, and then it notices nothing.
    if (!watched.failsFast() || watched.changes == lastSeen) Fail.reentered();
    throw Fail.modified();
  }
}
