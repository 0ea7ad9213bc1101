package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import model.java.util.concurrent.ConcurrentHashMap;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/**
 * The storage of a map or a set: the keys are the cells, and a map's values lie beside them. A
 * place is the index of a key, or for a missing key -1 minus the index that it would get.
 *
 * <p>What a mere reader writes is volatile, so that threads which only read do not race.
 */
abstract class Table extends AbstractCollection {
  /** Null for a set. */
  Object[] values;

  Former formerValues;

  // What has happened since the first entry was handed out.
  volatile boolean hasEntries;
  boolean overwritten;
  boolean deleted;

  /** Whether the map's class is the program's, so that its views may call program code. */
  boolean subclassed;

  /** The hash that the last lookup computed, for the insertion that may follow it. */
  volatile int soughtHash;

  Table(boolean isMap) {
    cells = Model.cells();
    if (isMap) values = Model.cells();
    Model.keysMayLeave(this);
  }

  /** The storage of a map whose class is the JDK's own, or else null. */
  static Table of(Map map) {
    if (map instanceof Hashtable) return map instanceof Properties ? null : ((Hashtable) map).table;
    if (map instanceof ConcurrentHashMap) return of(((ConcurrentHashMap) map).storage());
    return map instanceof AbstractMap ? ((AbstractMap) map).jdkTable() : null;
  }

  /** The place of a key, with the calls and exceptions of a lookup. */
  abstract int find(Object key);

  /** The place of a key that is about to be stored. */
  int findToStore(Object key) { return find(key); }

  /** The place of a key in a method that JDKs may build from get and put. */
  int findToUpdate(Object key) { return find(key); }

  /** The same, where only a key that is present leads to a change. */
  int findToReplace(Object key) { return findToUpdate(key); }

  /** The place of a key whose function has returned null. */
  int findToDelete(Object key, int place) { return lookAgain(key, lookAgain(key, place)); }

  /** Repeats a lookup as such a method may, before it reads or removes. */
  int lookAgain(Object key, int place) { return place; }

  /** Repeats a lookup as such a method may, before it stores. */
  int findAgain(Object key, int place) { return place; }

  void admitValue(Object value) {}
  void accessed(int index) {}

  // For a table that may grow without counting a change.
  void beforeComputing() {}
  void beforeComputedKey() {}
  void beforePutting(int added) {}

  /** Whether a change may detach the entries of keys that stay. */
  boolean replacesEntries() { return false; }

  /** Whether a callback that changes the table gets a ConcurrentModificationException. */
  boolean guardsCallbacks() { return false; }

  /** Calls the function of {@code compute} or {@code merge}. */
  Object callToUpdate(BiFunction<Object, Object, Object> function, Object left, Object right) {
    return function.apply(left, right);
  }

  /** A callback has changed the table under a method that goes on to write. */
  void damage() { Fail.reentered(); }

  public int size() { return isDamaged() ? Model.anyInt() : count; }
  public Iterator iterator() { return new Cursor(this); }
  public boolean printsQuietly() { return !isDamaged() && areValues(cells, count); }

  boolean isJdk() { return true; }
  boolean seemsToHaveNext(Cursor stale) { return stale.position < stale.limit; }
  void deleteVisited(int index) { delete(index); }

  /** The key that a walk meets. */
  final Object met(int index) {
    Object key = Model.get(cells, index);
    Model.keyIsPresent(this, key);
    return key;
  }

  Object visit(int index) { return met(index); }

  /** Whether a walk picks any key at each step, since a visit would move keys that other threads see. */
  boolean isWalkedLoosely() { return false; }

  /** Ends a lookup that has missed a key whose comparisons run no program code, and so never change. */
  final int missed(Object key, int place) {
    Model.keyIsMissing(this, key);
    return place;
  }

  final boolean has(Object key) {
    if (find(key) < 0) return false;
    Model.keyIsPresent(this, key);
    return true;
  }

  /** Whether the views have methods of their own that are not modelled. */
  boolean hasSpecialViews() { return false; }

  final Object value(int index) { return Model.get(values, index); }

  /** A value that the map has or had. Hashtable and EnumMap show null for a key that has left. */
  final Object someValue() {
    boolean clears = this instanceof StrictTable || this instanceof EnumTable;
    if (clears && former != null && Model.anyBoolean()) return null;
    return someKeptValue();
  }

  final Object someKeptValue() {
    return formerValues != null && Model.anyBoolean() ? formerValues.pick() : value(someIndex());
  }

  final void retireValues(int from, int count) {
    if (keepsFormer && values != null) formerValues = Former.keep(formerValues, values, from, count);
  }

  void insert(int index, Object key, Object value) { insertPair(index, key, value); }

  final void insertPair(int index, Object key, Object value) {
    int size = count;
    insertCell(index, key);
    Model.keyIsPresent(this, key);
    if (values == null) return;
    if (index < size) Model.copy(values, index, values, index + 1, size - index);
    Model.set(values, index, value);
  }

  void delete(int index) {
    if (hasEntries) deleted = true;
    Model.keysMayLeave(this);
    takeCell(index);
    retireValues(index, 1);
    if (values != null && index < count) Model.copy(values, index + 1, values, index, count - index);
  }

  final void deleteRange(int from, int to) {
    int size = count;
    if (hasEntries) deleted = true;
    Model.keysMayLeave(this);
    deleteCells(from, to);
    retireValues(from, to - from);
    if (values != null && to < size) Model.copy(values, to, values, from, size - to);
  }

  void overwrite(int index, Object value) {
    if (hasEntries) overwritten = true;
    retireValues(index, 1);
    Model.set(values, index, value);
  }

  public void clear() {
    beforeWrite();
    if (hasEntries) deleted = true;
    int size = count;
    Model.keysMayLeave(this);
    clearCells();
    retireValues(0, size);
  }

  public final boolean add(Object key) {
    beforeWrite();
    int place = findToStore(key);
    if (place < 0) {
      insert(-1 - place, key, null);
      return true;
    }
    Model.keyIsPresent(this, key);
    return false;
  }

  public final boolean remove(Object key) {
    beforeWrite();
    int place = find(key);
    if (place < 0) return false;
    delete(place);
    return true;
  }

  /** {@code removeIf} of a set. It ends with new cells, which keep what the test has shown of their keys. */
  final boolean removeKeysIf(Predicate<Object> test) {
    Fail.ifNull(test);
    Object[] survivors = Model.cells();
    int kept = 0;
    boolean changed = false;
    Cursor all = new Cursor(this);
    while (all.hasNext()) {
      Object key = all.next();
      if (test.test(key)) {
        all.remove();
        changed = true;
      } else if (!all.stale) {
        if (kept == Integer.MAX_VALUE) Model.halt();
        Model.set(survivors, kept++, key);
      }
    }
    if (all.stale || isDamaged()) return changed;
    if (kept != count) Model.halt();
    cells = survivors;
    count = kept;
    return changed;
  }

  final Object get(Object key) { return read(find(key), key, null); }

  final Object get(Object key, Object fallback) { return read(lookAgain(key, find(key)), key, fallback); }

  private Object read(int place, Object key, Object fallback) {
    if (place < 0) return fallback;
    Model.keyIsPresent(this, key);
    Object value = Model.get(values, place);
    accessed(place);
    return value;
  }

  final Object put(Object key, Object value) {
    beforeWrite();
    admitValue(value);
    return store(findToStore(key), key, value);
  }

  /** Returns the value that it replaces. */
  private Object store(int place, Object key, Object value) {
    if (place < 0) {
      insert(-1 - place, key, value);
      return null;
    }
    Object before = Model.get(values, place);
    Model.keyIsPresent(this, key);
    overwrite(place, value);
    accessed(place);
    return before;
  }

  final void putAll(Map source) {
    beforeWrite();
    int added = source.size();
    if (added == 0) return;
    beforePutting(added);
    for (Iterator all = source.entrySet().iterator(); all.hasNext(); ) {
      Map.Entry entry = (Map.Entry) all.next();
      put(entry.getKey(), entry.getValue());
    }
  }

  final Object removeKey(Object key) {
    beforeWrite();
    int place = find(key);
    if (place < 0) return null;
    Object before = Model.get(values, place);
    delete(place);
    return before;
  }

  final boolean containsValue(Object wanted) {
    admitValue(wanted);
    Watch watch = new Watch(root());
    boolean found = false;
    boolean picksAny = !Values.isPlain(wanted) && isWalkedLoosely();
    for (int i = 0; !found && i < count && !watch.stale; i++) {
      // Only program code can tell in which order the values are asked.
      if (!picksAny && !Values.isPlain(wanted)) visit(i);
      if (this instanceof WeakTable && Model.anyBoolean()) continue;
      Object value = value(picksAny ? someIndex() : i);
      found = this instanceof IdentityTable ? wanted == value : Entries.isSame(wanted, value);
    }
    watch.release();
    if (!watch.stale) return found;
    while (watch.goesOn()) Entries.isSame(wanted, ((Table) watch.watched).someValue());
    return Model.anyBoolean();
  }

  private boolean isValueAt(int index, Object wanted) {
    Watch watch = new Watch(this);
    if (!isDamaged()) watch.assumeCurrent();
    boolean same = Entries.isSame(wanted, value(index));
    if (watch.stale) damage();
    watch.release();
    return same;
  }

  /** The index of the key if it has that value, else a negative number. */
  final int findPair(Object key, Object value) {
    if (value == null && refusesNull()) Model.open("null as the expected value in this map");
    int place = lookAgain(key, findToReplace(key));
    return place >= 0 && isValueAt(place, value) ? place : -1;
  }

  boolean isConcurrent() { return false; }
  boolean refusesNull() { return false; }
  boolean mayAcceptNullToMerge() { return false; }

  final boolean removePair(Object key, Object value) {
    beforeWrite();
    int place = findPair(key, value);
    if (place < 0) return false;
    place = lookAgain(key, lookAgain(key, place));
    if (place >= 0) delete(place);
    return true;
  }

  final boolean replacePair(Object key, Object value, Object replacement) {
    beforeWrite();
    admitValue(replacement);
    int place = findPair(key, value);
    if (place >= 0) store(findAgain(key, place), key, replacement);
    return place >= 0;
  }

  final Object replace(Object key, Object value) {
    beforeWrite();
    admitValue(value);
    int place = lookAgain(key, findToReplace(key));
    return place < 0 ? null : store(findAgain(key, place), key, value);
  }

  final Object putIfAbsent(Object key, Object value) {
    beforeWrite();
    admitValue(value);
    int place = findToUpdate(key);
    Object present = valueOrNull(place);
    if (present == null) store(findAgain(key, place), key, value);
    else read(place, key, null);
    return present;
  }

  final Object computeIfAbsent(Object key, Function<Object, Object> maker) {
    int place = beginUpdate(key, maker);
    Object present = valueOrNull(place);
    if (present != null) {
      read(place, key, null);
      return present;
    }
    Object made = apply((absent, nothing) -> maker.apply(absent), key, null);
    return made == null ? null : update(place, key, made);
  }

  final Object compute(Object key, BiFunction<Object, Object, Object> maker, boolean onlyPresent) {
    beforeWrite();
    Fail.ifNull(maker);
    int place = onlyPresent ? findToReplace(key) : beginUpdate(key, maker);
    Object present = valueOrNull(place);
    if (present == null && onlyPresent) return null;
    return update(place, key, apply(maker, key, present));
  }

  final Object merge(Object key, Object value, BiFunction<Object, Object, Object> merger) {
    beforeWrite();
    if (value == null && mayAcceptNullToMerge()) Model.open("merging null into this map");
    Fail.ifNull(value);
    int place = beginUpdate(key, merger);
    Object present = valueOrNull(place);
    return update(place, key, present == null ? value : apply(merger, present, value));
  }

  private int beginUpdate(Object key, Object function) {
    beforeWrite();
    Fail.ifNull(function);
    beforeComputing();
    return findToUpdate(key);
  }

  private Object valueOrNull(int place) { return place < 0 ? null : Model.get(values, place); }

  private Object apply(BiFunction<Object, Object, Object> function, Object left, Object right) {
    Watch watch = new Watch(this);
    int hash = soughtHash;
    if (!isDamaged()) watch.assumeCurrent();
    Object result = callToUpdate(function, left, right);
    soughtHash = hash;
    if (watch.stale) {
      if (guardsCallbacks()) watch.failOrDrift();
      damage();
      Fail.maybeOfBrokenCollection();
    }
    watch.release();
    return result;
  }

  /** Stores the value, or removes the key if it is null. */
  private Object update(int place, Object key, Object value) {
    if (value != null) {
      if (place < 0) beforeComputedKey();
      store(findAgain(key, place), key, value);
    } else {
      place = findToDelete(key, place);
      if (place >= 0) delete(place);
    }
    return value;
  }

  /** What {@code groupingBy} does with an element. A new group is stored only once it has that element. */
  final void group(Object key, Supplier<Object> start, UnaryOperator<Object> add) {
    int place = beginUpdate(key, start);
    Object state = valueOrNull(place);
    if (state == null) {
      state = apply((absent, nothing) -> start.get(), key, null);
      if (state == null) Model.open("a collector whose supplier returns null");
      if (place < 0) beforeComputedKey();
      place = findAgain(key, place);
    }
    Watch watch = new Watch(this);
    int hash = soughtHash;
    if (!isDamaged()) watch.assumeCurrent();
    state = add.apply(state);
    watch.finish();
    soughtHash = hash;
    store(place, key, state);
  }

  /** Replaces the values in new cells, which keeps the old ones out of what is known of the new. */
  final void finishGroups(UnaryOperator<Object> finish) {
    Watch watch = new Watch(this);
    Object[] finished = Model.cells();
    for (int i = 0, size = count; i < size && !watch.stale; i++) {
      visit(i);
      Model.set(finished, i, finish.apply(value(i)));
      admitValue(Model.get(finished, i));
    }
    watch.finish();
    if (hasEntries) overwritten = true;
    values = finished;
  }

  final void forEachPair(BiConsumer<Object, Object> action) {
    Fail.ifNull(action);
    Cursor all = new Cursor(this);
    while (!all.stale && all.hasNext()) {
      Object key = all.next();
      action.accept(key, value(all.last));
    }
    while (all.stale && all.goesOn()) action.accept(all.stray(), ((Table) all.watched).someValue());
    all.release();
  }

  final void replaceValues(BiFunction<Object, Object, Object> maker) {
    beforeWrite();
    Fail.ifNull(maker);
    if (isDamaged()) Fail.reentered();
    Cursor all = new Cursor(this);
    while (all.hasNext()) {
      TableEntry entry = new TableEntry(this, all.next(), all.last);
      Object replacement = maker.apply(entry.getKey(), entry.getValue());
      if (all.stale) Fail.reentered();
      entry.setValue(replacement);
    }
  }
}
