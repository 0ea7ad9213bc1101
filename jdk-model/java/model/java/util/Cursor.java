package model.java.util;

import java.util.function.Consumer;
import model.jprecheck.Any;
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
  /** Whether it holds on to the next key of a weak table. */
  private boolean isPromised;

  /** See {@code Table.isWalkedLoosely}. The position then only counts the steps. */
  private boolean picksAny;

  Cursor(AbstractCollection owner) {
    super(owner.root());
    this.owner = owner;
    limit = owner.count;
    seesFormer = watched instanceof Table;
  }

  /** The JDK's {@code forEachRemaining} may keep its place to itself until it ends. */
  final void driftIfBusy() {
    if (!busy) return;
    stale = true;
    adrift = true;
    watched.keepsFormer = true;
  }

  /** Asked while there are cells left. The order of a weak table is any, so the keys that have gone come last. */
  private boolean endsEarly() {
    if (isPromised) return false;
    isPromised = Model.anyBoolean();
    return !isPromised;
  }

  public boolean hasNext() {
    if (busy) driftIfBusy();
    if (!stale) return position < limit && !(watched instanceof WeakTable && endsEarly());
    return adrift || !watched.failsFast() ? Model.anyBoolean() : owner.seemsToHaveNext(this);
  }

  public Object next() {
    driftIfBusy();
    if (stale) return drift(position >= limit);
    if (position >= limit || watched instanceof WeakTable && endsEarly()) throw owner.pastTheEnd();
    if (isPromised) isPromised = false;
    last = position++;
    if (!(owner instanceof HashTable table && (picksAny || table.isWalkedLoosely()))) return owner.visit(last);
    picksAny = true;
    last = Any.between(0, limit - 1);
    return table.met(last);
  }

  /** A step of a stale cursor. With two reasons to throw, the collections differ in which they test first. */
  final Object drift(boolean exhausted) {
    if (exhausted && Model.anyBoolean()) throw owner.pastTheEnd();
    failOrDrift();
    if (Model.anyBoolean()) throw owner.pastTheEnd();
    // The other cursors read no cell beyond the size, and follow no link that was cleared.
    if (watched instanceof LinkedList || owner instanceof SubList || watched.isDamaged()) {
      Fail.maybeOfBrokenCollection();
      if (!(watched instanceof Table) && Model.anyBoolean()) return null;
    }
    return watched.someElement();
  }

  Object stray() { return owner instanceof SubList && Model.anyBoolean() ? null : super.stray(); }

  public void remove() {
    requireLast();
    if (stale) {
      failOrDrift();
      owner.deleteAdrift();
      return;
    }
    owner.deleteVisited(last);
    renew();
    position = picksAny ? position - 1 : last;
    last = -1;
    limit--;
  }

  final void requireLast() {
    driftIfBusy();
    owner.beforeWrite();
    if ((last < 0 || adrift) && (!stale || Model.anyBoolean())) throw Fail.state();
  }

  public void forEachRemaining(Consumer<Object> action) {
    Fail.ifNull(action);
    seesFormer = true;
    while (!stale && hasNext()) {
      Object element = next();
      busy = true;
      action.accept(element);
      busy = false;
    }
    while (stale && goesOn()) action.accept(stray());
    // The JDKs differ in what remove does now.
    if (last >= 0 && Model.anyBoolean()) last = -1;
  }
}
