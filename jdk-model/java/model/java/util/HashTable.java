package model.java.util;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Values;

/** Keys found by {@code hashCode} and {@code equals}, in an unspecified order. */
class HashTable extends Table {
  /** The hash of each key that is not plain, as it was when the key came in. */
  private int[] hashes;

  /** Whether two unequal keys may have had one hash. */
  private volatile boolean collided;

  /** Whether it has been large enough for a bucket to become a tree. */
  private boolean crowded;

  /** Whether the cells may be in another order than the keys of a bucket. */
  boolean reordered;

  /** Up to this many keys, nothing can tell that the JDK has made new buckets. */
  int room = Integer.MAX_VALUE;

  /** Whether growth may be due: {@code compute} and {@code merge} leave it to the next such call. */
  private boolean overdue;

  /** Whether a watch may be stale although the JDK has counted no change. */
  private boolean grewUnnoticed;

  private boolean damaged;

  /** Whether a bucket that is a tree may call the program's {@code compareTo}. */
  private boolean hasComparableKeys;

  /** Whether a key came in by its identity, and so without its hash. */
  private boolean hasUnhashedKeys;

  HashTable(boolean isMap) { super(isMap); }

  static void checkSizing(int capacity, float loadFactor) {
    if (capacity < 0 || !(loadFactor > 0)) throw Fail.argument();
  }

  final void setLoadFactor(float loadFactor) {
    if (loadFactor >= 0.75f) return;
    // Doubling once per insertion may not be enough.
    overdue = true;
    room = 0;
  }

  void beforeComputedKey() { overdue = true; }

  void beforeComputing() {
    if (overdue) mayGrow(count);
  }

  void beforePutting(int added) {
    if (overdue || added > count) mayGrow(added);
  }

  /** An iterator that is under way may then skip or repeat keys. */
  private void mayGrow(int size) {
    if (size <= room || newestWatch == null) return;
    grewUnnoticed = true;
    noteChange();
  }

  boolean failsFast() { return !grewUnnoticed && !damaged; }
  boolean isDamaged() { return damaged; }

  /**
   * Gives up following the contents. A <i>damaged</i> table has any size, and holds any of the keys
   * and values that it was ever given. Its lookups compare any keys, and its cursors start adrift.
   */
  final void damage() {
    Model.loseTrack();
    noteChange();
    damaged = true;
    keepsFormer = true;
  }

  /** The lookup of a damaged table. What it finds, it adds to the cells. */
  final int findSomehow(Object key) {
    damage();
    compareSomehow(key);
    if (Model.anyBoolean()) return -1 - count;
    int index = count;
    insertPair(index, someElement(), values == null ? null : someValue());
    return index;
  }

  @SuppressWarnings("unchecked")
  private void compareSomehow(Object key) {
    while (Model.anyBoolean()) {
      Object left = Model.anyBoolean() ? key : someElement();
      if (Values.isPlain(left)) continue;
      if (Model.anyBoolean()) {
        left.hashCode();
        continue;
      }
      Object right = Model.anyBoolean() ? key : someElement();
      if (left instanceof Comparable && Model.anyBoolean()) ((Comparable<Object>) left).compareTo(right);
      else left.equals(right);
    }
    Fail.maybeOfBrokenCollection();
  }

  int lookAgain(Object key, int place) { return damaged ? findSomehow(key) : place; }
  int findAgain(Object key, int place) { return lookAgain(key, place); }

  /** {@code compute} and {@code merge} put a new key at the head of its bucket. */
  int findToUpdate(Object key) {
    int place = findToStore(key);
    reordered = true;
    return place;
  }

  int findToReplace(Object key) { return find(key); }

  /** It compares the key again, with the hash that it has. */
  int findToDelete(Object key, int place) {
    if (damaged) return findSomehow(key);
    return place < 0 || Values.isPlain(key) || isOnlyItself(key) ? place : findByHash(key, soughtHash);
  }

  int find(Object key) {
    if (damaged || Values.isPlain(key) || isOnlyItself(key)) return findPlain(key);
    // Recent JDKs do not ask for the hash before they have made their buckets.
    if (count == 0 && Model.jdkAtLeast(9) && Model.anyBoolean()) return -1;
    return findByHash(key, key.hashCode());
  }

  int findToStore(Object key) {
    if (damaged || Values.isPlain(key)) return findPlain(key);
    if (!isOnlyItself(key)) return findByHash(key, key.hashCode());
    hasUnhashedKeys = true;
    return findPlain(key);
  }

  /** Whether the key surely equals no other object, and a table runs none of its code. */
  static boolean isOnlyItself(Object key) {
    return key instanceof Class || !(key instanceof Comparable) && Model.keepsIdentity(key.getClass());
  }

  final int findPlain(Object key) {
    if (damaged) return findSomehow(key);
    int size = count;
    for (int i = 0; i < size; i++) {
      Object stored = Model.get(cells, i);
      if (key == null ? stored == null : key.equals(stored)) return i;
    }
    return missed(key, -1 - size);
  }

  private int findByHash(Object key, int hash) {
    boolean callsCompareTo = collided && crowded && key instanceof Comparable;
    if (damaged || callsCompareTo) return findSomehow(key);
    if (hasUnhashedKeys) return findLoosely(key, hash);
    Watch watch = new Watch(this);
    int size = count;
    boolean inAnyOrder = collided && (crowded || reordered);
    int place = -1 - size;
    for (int i = 0; inAnyOrder ? size > 0 && Model.anyBoolean() : i < size; i++) {
      int index = inAnyOrder ? Any.between(0, size - 1) : i;
      Object stored = Model.get(cells, index);
      if (hashAt(index, stored) != hash) continue;
      // Plain keys come in without their hashes, so they may have collided unnoticed.
      if (!inAnyOrder && (crowded || reordered) && Values.isPlain(stored)) {
        inAnyOrder = true;
        continue;
      }
      watch.assumeCurrent();
      boolean matches = stored == key || key.equals(stored);
      if (watch.stale) return findSomehow(key);
      if (matches) {
        place = index;
        break;
      }
      collided = true;
      // A bucket becomes a tree without any equal hashes, and its search may ask a key again.
      if (crowded && key instanceof Comparable) return findSomehow(key);
      if (crowded) inAnyOrder = true;
    }
    watch.release();
    soughtHash = hash;
    return place;
  }

  /** A lookup in a table whose buckets are not followed: it may compare any keys, in any order. */
  @SuppressWarnings("unchecked")
  final int findLoosely(Object key, int hash) {
    Watch watch = new Watch(this);
    int place = -1 - count;
    while (place < 0 && count > 0 && Model.anyBoolean()) {
      int index = someIndex();
      Object stored = Model.get(cells, index);
      watch.assumeCurrent();
      if (crowded && stored instanceof Comparable && Model.anyBoolean()) {
        // A bucket that is a tree orders the keys of one class.
        Object other = Model.anyBoolean() ? key : someElement();
        if (other != null && other.getClass() == stored.getClass()) ((Comparable<Object>) other).compareTo(stored);
      } else if (Entries.isSame(key, stored)) {
        place = index;
      }
      if (watch.stale) return findSomehow(key);
    }
    watch.release();
    soughtHash = hash;
    return place;
  }

  private int hashAt(int index, Object stored) {
    return Values.isPlain(stored) ? Objects.hashCode(stored) : Model.get(hashes, index);
  }

  void insert(int index, Object key, Object value) {
    if (!Values.isPlain(key) && key instanceof Comparable) hasComparableKeys = true;
    // Making a tree of a bucket, or splitting one, compares the keys in it.
    if (damaged || hasComparableKeys && collided && crowded) {
      damage();
      insertPair(index, key, value);
      compareSomehow(key);
      return;
    }
    if (hashes == null && !Values.isPlain(key)) {
      hashes = Model.intCells();
      Model.fill(hashes, 0, index, 0);
    }
    if (hashes != null) Model.set(hashes, index, soughtHash);
    if (index >= 7) crowded = true;
    super.insert(index, key, value);
  }

  void delete(int index) {
    super.delete(index);
    if (hashes != null && !damaged && index < count) Model.copy(hashes, index + 1, hashes, index, count - index);
  }

  /** An iterator removes by looking its key up again. */
  void deleteVisited(int index) {
    Object key = Model.get(cells, index);
    if (!Values.isPlain(key) && !isOnlyItself(key)) {
      int hash = Model.jdkAtLeast(9) ? Model.get(hashes, index) : key.hashCode();
      // A key that has changed is missed, or taken for another.
      if (findByHash(key, hash) != index || damaged) {
        damage();
        return;
      }
    }
    delete(index);
  }

  void deleteAdrift() {
    if (damaged || hashes != null) findSomehow(null);
    else deleteSome();
  }

  /** Picks the next key among those not yet visited, so that every order is possible. */
  Object visit(int index) {
    if (index < count - 1) swap(index, Any.between(index, count - 1));
    return met(index);
  }

  boolean isWalkedLoosely() { return Threads.isShared(this); }

  final void swap(int left, int right) {
    Sorting.swap(cells, left, right);
    if (values != null) Sorting.swap(values, left, right);
    if (hashes == null || damaged) return;
    int moved = Model.get(hashes, left);
    Model.set(hashes, left, Model.get(hashes, right));
    Model.set(hashes, right, moved);
  }

  boolean replacesEntries() { return crowded; }
  boolean guardsCallbacks() { return Model.jdkAtLeast(9); }
}
