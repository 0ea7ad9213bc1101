package model.java.util;

import java.util.function.Consumer;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** An iterator over the cells of a collection. The JDK shares empty ones. */
@SharedIdentity
class Cursor extends Watch implements Iterator {
  final AbstractCollection owner;
  int position;

  /** The owner's size, while the cursor is not stale. */
  int limit;

  /** The index that {@code remove} would remove, or -1. */
  int last = -1;

  /** Set while an action of {@code forEachRemaining} runs, and for good if it throws. */
  private boolean busy;

  Cursor(AbstractCollection owner) {
    super(owner.root());
    this.owner = owner;
    limit = owner.count;
  }

  /** The JDK's {@code forEachRemaining} may keep its place to itself until it ends. */
  final void requireIdle() {
    if (busy) Model.open("an iterator is used before its forEachRemaining has returned");
  }

  public boolean hasNext() {
    requireIdle();
    if (!stale) return position < limit;
    if (!watched.failsFast()) Fail.reentered();
    return owner.seemsToHaveNext(this);
  }

  public Object next() {
    requireIdle();
    if (stale || position >= limit) refuse(position >= limit);
    last = position++;
    return owner.visit(last);
  }

  /** With two reasons to throw, the collections differ in which they test first. */
  final void refuse(boolean exhausted) {
    if (!exhausted || stale && Model.anyBoolean()) failIfStale();
    throw owner.pastTheEnd();
  }

  public void remove() {
    requireLast();
    owner.deleteVisited(last);
    renew();
    position = last;
    last = -1;
    limit--;
  }

  final void requireLast() {
    requireIdle();
    owner.beforeWrite();
    if (last < 0 && (!stale || Model.anyBoolean())) throw Fail.state();
    failIfStale();
  }

  public void forEachRemaining(Consumer<Object> action) {
    Fail.ifNull(action);
    while (!stale && hasNext()) {
      Object element = next();
      busy = true;
      action.accept(element);
      busy = false;
    }
    if (stale) Fail.reentered();
    // The JDKs differ in what remove does now.
    if (last >= 0 && Model.anyBoolean()) last = -1;
  }
}
