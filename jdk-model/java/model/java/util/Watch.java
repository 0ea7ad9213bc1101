package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/**
 * Learns whether a collection changes its structure. A change marks the watches, which stands for
 * the JDK's comparison of modification counts: a flag on a new object is easier to reason about
 * than two equal numbers, above all when many collections share one abstract object.
 *
 * <p>A walk over a collection is <i>adrift</i> once it has carried on past a change. It may then meet
 * any element that the collection has or had, in any order, and end or throw at any point.
 */
public class Watch {
  final AbstractCollection watched;
  public boolean stale;

  /** The collection's count of changes when this watch was last up to date. */
  int lastSeen;

  /** The abstract interpreter knows this link and {@code newestWatch} by name: they keep no watch alive. */
  Watch olderWatch;

  boolean adrift;

  /** Whether the JDK's walk holds on to an array or a node that the collection may drop. */
  boolean seesFormer = true;

  Watch(AbstractCollection watched) {
    this.watched = watched;
    watched.everWatched = true;
    renew();
  }

  /** Accepts the changes so far. The watch must be new or stale. */
  final void renew() {
    stale = watched.isDamaged();
    olderWatch = watched.newestWatch;
    watched.newestWatch = this;
  }

  /**
   * Comes before a callback, where the watch is known not to be stale. An analysis that merges many
   * watches then knows so too, and still knows it after a callback that changes nothing.
   */
  final void assumeCurrent() {
    if (stale) Model.halt();
  }

  /** Ends a watch over callbacks that must leave the collection alone. */
  final void finish() {
    if (stale) Fail.reentered();
    release();
  }

  final void release() {
    if (watched.newestWatch == this) watched.newestWatch = olderWatch;
  }

  /** For what cannot go on adrift. */
  final void failIfStale() {
    if (!stale) return;
    if (!isNoticed()) Fail.reentered();
    throw Fail.modified();
  }

  /** Of a stale watch. */
  final void failOrDrift() {
    if (isNoticed() || Model.anyBoolean()) throw Fail.modified();
    Model.loseTrack();
    adrift = true;
  }

  /** The JDK's count of changes wraps, and then it notices nothing. */
  private boolean isNoticed() { return !adrift && watched.failsFast() && watched.changes != lastSeen; }

  /** Whether a loop of the JDK that is adrift takes another element. */
  final boolean goesOn() {
    Model.loseTrack();
    adrift = true;
    watched.keepsFormer = true;
    Fail.maybeOfBrokenCollection();
    return Model.anyBoolean();
  }

  /** The element that such a loop takes. A cell that was emptied holds null. */
  Object stray() {
    boolean hasHoles = watched.former != null || watched instanceof ArrayDeque || watched instanceof LinkedList;
    return hasHoles && !(watched instanceof Table) && Model.anyBoolean() ? null : watched.someElement();
  }
}
